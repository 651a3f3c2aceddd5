#include "app/gui/ModelView.h"

#include "app/common/ModelFacts.h"
#include "app/gui/PlotView.h"
#include "app/gui/Widgets.h"

#include <QAction>
#include <QGridLayout>
#include <QToolButton>

namespace breakeven {
namespace {

QString tableHtml(const QList<QStringList>& rows)
{
    QString html = "<table>";
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (qsizetype column = 0; column < row.size(); ++column) {
            html += QString("<%1 align='%2' style='padding-right:18px'>%3</%1>")
                        .arg(&row == &rows.first() ? "th" : "td", column == 0 ? "left" : "right",
                             row[column].toHtmlEscaped());
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

ModelView::ModelView(Workspace& workspace, QAction* train)
    : m_workspace(&workspace)
    , m_summary(mutedLabel())
    , m_errors(richLabel())
{
    m_errors->setObjectName("modelErrors");
    auto* button = new QToolButton;
    button->setDefaultAction(train);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_errors, 0, 0);
    layout->addWidget(button, 0, 1, Qt::AlignTop);
    layout->addWidget(m_summary, 1, 0, 1, 2);
    layout->addWidget(new PlotView(workspace, "training"), 2, 0, 1, 2);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 1);
    connect(&workspace, &Workspace::changed, this, &ModelView::refresh);
    whenShownOrRethemed(this, [this] { refresh(); });
}

void ModelView::refresh()
{
    if (!isVisible())
        return;
    const Model* model = m_workspace->plotData().model;
    const QList<QStringList> rows = accuracyRows(m_workspace->study(), model);
    m_errors->setText(rows.size() > 1 ? tableHtml(rows) : tr("No prediction has been checked yet."));
    if (!model) {
        m_summary->setText(tr("There is no model yet. It learns while a sweep runs: press Run."));
        return;
    }
    QStringList inputs;
    for (const ModelInput& input : model->encoding.inputs) {
        if (input.varies)
            inputs << input.name;
    }
    QString text = tr("Trials learned: %1. Inputs that vary: %2.").arg(model->trialCount).arg(inputs.join(", "));
    if (!model->heldOut)
        text += ' ' + tr("Train afresh to also test it on held-out trials.");
    m_summary->setText(text);
}

} // namespace breakeven
