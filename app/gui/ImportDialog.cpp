#include "app/gui/ImportDialog.h"

#include "app/common/Examples.h"
#include "app/gui/FileField.h"
#include "app/gui/Widgets.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QTableWidget>

namespace breakeven {

ImportDialog::ImportDialog(const QString& file, const Workspace& workspace, Chores& chores, QWidget* parent)
    : FormDialog(tr("Import timings"), parent)
    , m_file(new FileField("table", FileField::Purpose::Read))
    , m_summary(mutedLabel())
    , m_table(new QTableWidget)
    , m_unit(new QComboBox)
{
    setMinimumWidth(760);
    m_summary->setObjectName("importSummary");
    m_table->setObjectName("preview");
    m_table->setAccessibleName(tr("The first rows"));
    m_table->setMinimumHeight(15 * fontMetrics().height());
    styleAsList(m_table);
    m_unit->setObjectName("unit");
    m_unit->addItems(timeUnits());
    m_unit->setPlaceholderText(tr("choose one"));
    auto* project = new FileField("file", FileField::Purpose::Write);
    project->setPath(projectOrNew(workspace.projectPath(), tr("project")));
    form()->addRow(tr("&File"), m_file);
    form()->addRow(m_summary);
    form()->addRow(m_table);
    form()->addRow(tr("&Unit of the times"), m_unit);
    form()->addRow(tr("&Project"), project);
    m_file->setPath(file);
    connect(m_file, &FileField::changed, this, &ImportDialog::look);
    look();
    ask(tr("Import"),
        [this, project, &chores] { chores.import(project->requiredPath(), m_file->requiredPath(), options()); });
}

void ImportDialog::look()
{
    const QString path = m_file->path();
    present({});
    m_problem = QFileInfo(path).isFile()
        ? tr("The file is being read…")
        : tr("Choose a table, T4 or KTT results, a Kernel Tuner cache or a T1 space; it may be gzipped.");
    m_summary->setText(m_problem);
    m_jobs.dropWaiting();
    if (!QFileInfo(path).isFile())
        return;
    m_jobs.run([path] { return previewImport(path); },
               [this, path](const ImportPreview& preview) {
                   if (path == m_file->path())
                       present(preview);
               },
               [this, path](const QString& message) {
                   if (path == m_file->path())
                       m_summary->setText(m_problem = message);
               });
}

void ImportDialog::present(const ImportPreview& preview)
{
    m_problem.clear();
    m_header = preview.table.header;
    m_roles.clear();
    const int first = preview.roles.empty() ? 0 : 1;
    m_table->setRowCount(0);
    m_table->setColumnCount(static_cast<int>(m_header.size()));
    m_table->setHorizontalHeaderLabels(m_header);
    m_table->setRowCount(first + static_cast<int>(preview.table.rows.size()));
    for (int column = 0; column < m_table->columnCount(); ++column) {
        for (int row = first; row < m_table->rowCount(); ++row)
            m_table->setItem(row, column, new QTableWidgetItem(preview.table.rows[row - first].cells[column]));
        if (first == 0)
            continue;
        QComboBox* box = m_roles.emplace_back(new QComboBox);
        box->setObjectName("role_" + m_header[column]);
        box->setAccessibleName(tr("Role of %1").arg(m_header[column]));
        for (int role = 0; role <= static_cast<int>(ColumnRole::Ignored); ++role)
            box->addItem(roleLabel(static_cast<ColumnRole>(role)));
        box->setCurrentIndex(static_cast<int>(preview.roles[column]));
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::followTime);
        m_table->setCellWidget(0, column, box);
    }
    m_table->resizeColumnsToContents();
    m_table->resizeRowToContents(0);
    m_summary->setText(first == 0 ? preview.summary
                                  : tr("The roles are guesses. Sizes state the problem; among the trials of one size, "
                                       "the fastest knobs win."));
    m_unit->setEnabled(first == 1);
    m_unit->setCurrentIndex(-1);
    followTime();
}

void ImportDialog::followTime()
{
    for (std::size_t i = 0; i < m_roles.size(); ++i) {
        const QString unit = unitInName(m_header[static_cast<qsizetype>(i)]);
        if (m_roles[i]->currentIndex() == static_cast<int>(ColumnRole::Time) && !unit.isEmpty())
            m_unit->setCurrentText(unit);
    }
}

ImportOptions ImportDialog::options() const
{
    if (!m_problem.isEmpty())
        throw InputError(m_problem);
    if (m_roles.empty())
        return {};
    std::vector<ColumnRole> roles;
    for (const QComboBox* box : m_roles)
        roles.push_back(static_cast<ColumnRole>(box->currentIndex()));
    ImportOptions chosen = ImportOptions::of(m_header, roles, m_unit->currentText());
    if (chosen.unit.isEmpty())
        throw InputError(tr("The header does not tell the unit of %1; choose it").arg(chosen.timeColumn));
    return chosen;
}

} // namespace breakeven
