#include "app/gui/ImportDialog.h"

#include "app/common/Examples.h"
#include "app/gui/FileField.h"
#include "core/base/Wording.h"
#include "core/formats/Import.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace breakeven {
namespace {

QString importCommand(const QString& project, const QString& table, const ImportOptions& options)
{
    QStringList words{"breakeven", "import", project, table};
    for (const auto& [option, value] : {std::pair{"--time-column", options.timeColumn},
                                        {"--unit", options.unit},
                                        {"--size-columns", options.sizeColumns.join(',')},
                                        {"--device-column", options.deviceColumn},
                                        {"--ignore-columns", options.ignoredColumns.join(',')}}) {
        if (!value.isEmpty())
            words << option << value;
    }
    return shellLine(words);
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, const QString& table, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Import a table of timings"));
    setMinimumWidth(560);
    auto* form = new QFormLayout(this);
    const auto addText = [form](const QString& label, const char* name, const QString& hint) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setPlaceholderText(hint);
        form->addRow(label, edit);
        return edit;
    };
    auto* file = new FileField("table", FileField::Purpose::Read);
    file->setPath(table);
    form->addRow(tr("&Table"), file);
    const QLineEdit* time = addText(tr("T&ime column"), "timeColumn", tr("kernel_s, as in exported trials"));
    auto* unit = new QComboBox;
    unit->setObjectName("unit");
    unit->addItems(QStringList{tr("as the column's name ends")} + timeUnits());
    form->addRow(tr("&Unit"), unit);
    const QLineEdit* sizes =
        addText(tr("&Size columns"), "sizeColumns", tr("names between commas; the rest are knobs"));
    const QLineEdit* device = addText(tr("&Device column"), "deviceColumn", "device");
    const QLineEdit* ignored = addText(tr("&Leave out"), "ignoredColumns", tr("names between commas"));
    auto* project = new FileField("file", FileField::Purpose::Write);
    project->setPath(workspace.projectPath().isEmpty() ? newProjectPath(tr("project")) : workspace.projectPath());
    form->addRow(tr("&Project"), project);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &workspace] {
        const auto list = [](const QLineEdit* edit) { return edit->text().split(',', Qt::SkipEmptyParts); };
        const ImportOptions options{time->text().trimmed(), timeUnits().value(unit->currentIndex() - 1), list(sizes),
                                    device->text().trimmed(), list(ignored)};
        emit workspace.logged("$ " + importCommand(project->path(), file->path(), options));
        workspace.addStudy(project->path(), [path = file->path(), options] { return importTable(path, options); });
        accept();
    });
}

} // namespace breakeven
