#include "app/gui/TrialModel.h"

#include "app/plots/PlotTheme.h"
#include "core/base/Wording.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace breakeven {

TrialModel::TrialModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent)
    , m_workspace(&workspace)
{
    connect(&workspace, &Workspace::studyReplaced, this, &TrialModel::reset);
    connect(&workspace, &Workspace::changed, this, &TrialModel::update);
}

int TrialModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FirstParameter + static_cast<int>(m_parameters.size());
}

void TrialModel::reset()
{
    beginResetModel();
    m_rows = static_cast<int>(m_workspace->study().trials.size());
    m_parameters = m_workspace->study().varyingParameters();
    findBaselines();
    endResetModel();
}

void TrialModel::update()
{
    const Study& study = m_workspace->study();
    const auto rows = static_cast<int>(study.trials.size());
    if (rows > m_rows && study.varyingParameters() != m_parameters) {
        reset();
        return;
    }
    findBaselines();
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, FirstParameter - 1));
}

void TrialModel::findBaselines()
{
    const Study& study = m_workspace->study();
    m_baselineSeconds.assign(study.trials.size(), 0);
    for (const Ranking& ranking : m_workspace->rankings()) {
        const Trial& baseline = study.trials[ranking.baseline];
        for (const std::size_t row : ranking.fastest)
            m_baselineSeconds[row] = baseline.isOk() ? baseline.kernelSeconds() : 0;
    }
}

TrialModel::Cell TrialModel::parameterCell(const Trial& trial, const QString& name) const
{
    const Parameter* parameter = m_workspace->study().space.find(name);
    if (!parameter || !trial.config.contains(name) || !parameter->appliesTo(trial.config))
        return {};
    const Value& value = trial.config.at(name);
    return {value.text(), value.isNumber() ? QVariant(value.number()) : QVariant(value.text())};
}

TrialModel::Cell TrialModel::cell(std::size_t row, int column) const
{
    const Study& study = m_workspace->study();
    const Trial& trial = study.trials[row];
    const double seconds = trial.kernelSeconds();
    const double predicted = trial.predicted ? (*trial.predicted)[Cost::Kernel].seconds : 0;
    const auto word = [](const QString& text) { return Cell{text, text}; };
    switch (column) {
    case Number:
        return {QString::number(row + 1), static_cast<double>(row)};
    case DeviceId:
        return word(trial.device);
    case State:
        return word(study.isStale(trial) ? tr("stale") : statusLabel(trial.status));
    case Time:
        return trial.isOk() ? Cell{formatSeconds(seconds), seconds} : Cell();
    case SpeedUp: {
        const double gain = m_baselineSeconds[row] / seconds;
        return gain > 0 ? Cell{tr("%1×").arg(QLocale().toString(gain, 'f', 2)), gain} : Cell();
    }
    case Predicted:
        return predicted > 0 ? Cell{formatSeconds(predicted), predicted} : Cell();
    case Miss:
        return predicted > 0 && trial.isOk()
            ? Cell{formatPercent(predicted / seconds - 1), relativeError(predicted, seconds)}
            : Cell();
    default:
        return parameterCell(trial, m_parameters[column - FirstParameter]);
    }
}

QVariant TrialModel::data(const QModelIndex& index, int role) const
{
    const Study& study = m_workspace->study();
    const auto row = static_cast<std::size_t>(index.row());
    if (!index.isValid() || row >= std::min(study.trials.size(), m_baselineSeconds.size()))
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return cell(row, index.column()).text;
    case sortRole:
        return cell(row, index.column()).key;
    case Qt::TextAlignmentRole:
        return static_cast<int>(
            (cell(row, index.column()).key.typeId() == QMetaType::Double ? Qt::AlignRight : Qt::AlignLeft)
            | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return study.isUsable(study.trials[row]) ? QVariant() : PlotTheme::of(QGuiApplication::palette()).warning();
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return m_workspace->pinned() == row ? font : QVariant();
    }
    default:
        return {};
    }
}

QVariant TrialModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const Study& study = m_workspace->study();
    const QString time = study.kernel.isEmpty() ? tr("Imported") : tr("Measured");
    return (QStringList{tr("Trial"), tr("Device"), tr("Status"), time, tr("Speed-up"), tr("Predicted"), tr("Error")}
            + m_parameters)
        .value(section);
}

} // namespace breakeven
