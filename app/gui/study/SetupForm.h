#pragma once

#include "core/runners/worker/Catalog.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace breakeven {

class PriorsButton;

/// The fields of one study's setup: devices, budget, sizes, knobs and a constraint.
class SetupForm : public QWidget
{
    Q_OBJECT

public:
    SetupForm(const Catalog& catalog, const Study& study, const QStringList& possiblePriors);

    /// Throws InputError for a value that its parameter cannot have.
    Setup setup() const;
    /// Marks the place of an error in the constraint; or, given none, clears the mark.
    void markConstraint(std::optional<qsizetype> position);

signals:
    void edited();

private:
    void addHeading(const QString& text);
    void addDevices(const Catalog& catalog, const QString& kernel);
    void showDefaultSizes();
    void addBudget();
    void addParameters(Role role);
    void addConstraint();
    void addObjectives();
    void addSearch(const QStringList& possiblePriors);
    void addUsage(bool hasTrials);
    void addRarelyUsed();
    void addField(const QString& label, const QString& name, QWidget* field, bool rare);
    QString constraintText() const;

    Setup m_start;
    Space m_space;
    QFormLayout* m_form;
    std::vector<QWidget*> m_rare;
    std::map<QString, QCheckBox*> m_devices;
    std::map<QString, Space> m_deviceSpaces;
    std::map<QString, QLineEdit*> m_values;
    QLineEdit* m_constraint;
    QLabel* m_constraintMark;
    QComboBox* m_strategy;
    QComboBox* m_objective;
    QComboBox* m_against;
    std::map<Metric, QLineEdit*> m_limits;
    QCheckBox* m_stopsEarly;
    PriorsButton* m_priors;
    QCheckBox* m_startsAfresh;
    QComboBox* m_caches;
    QSpinBox* m_calls;
    QSpinBox* m_trials;
    QDoubleSpinBox* m_seconds;
    QDoubleSpinBox* m_timeout;
    QDoubleSpinBox* m_seed;
};

} // namespace breakeven
