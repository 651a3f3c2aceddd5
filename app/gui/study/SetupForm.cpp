#include "app/gui/study/SetupForm.h"

#include "app/gui/study/PriorsButton.h"
#include "app/gui/widgets/Widgets.h"
#include "core/runners/remote/Cluster.h"
#include "core/study/TradeOffs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace breakeven {
namespace {

/// Shows 0.25 and 120 as they are, where the plain box pads with zeros.
class NumberBox : public QDoubleSpinBox
{
public:
    NumberBox(double least, double most, int decimals, const QString& suffix = {})
    {
        setDecimals(decimals);
        setRange(least, most);
        setSuffix(suffix);
    }

    QString textFromValue(double value) const override
    {
        return Value(value).text().replace('.', locale().decimalPoint());
    }
};

/// A menu in the field, whose ticks write its text.
void offerValues(QLineEdit* field, const Parameter& parameter)
{
    constexpr std::size_t maxValues = 40;
    if (parameter.values.size() < 2 || parameter.values.size() > maxValues)
        return;
    QAction* open = field->addAction(QIcon(":/icons/choose.svg"), QLineEdit::TrailingPosition);
    open->setToolTip(SetupForm::tr("Choose values"));
    QObject::connect(open, &QAction::triggered, field, [field, parameter] {
        auto* menu = new QMenu(field);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const QStringList typed =
            splitList(field->text().trimmed().isEmpty() && parameter.follows.isEmpty() ? field->placeholderText()
                                                                                       : field->text());
        for (const Value& value : parameter.values) {
            QAction* tick = menu->addAction(value.text().replace('&', "&&"), field, [field, typed, value](bool isOn) {
                std::vector<Value> chosen;
                for (const QString& each : typed) {
                    if (each != value.text() && !each.isEmpty())
                        chosen.emplace_back(each);
                }
                if (isOn)
                    chosen.push_back(value);
                field->setText(listText(chosen));
            });
            tick->setCheckable(true);
            tick->setChecked(typed.contains(value.text()));
        }
        menu->popup(field->mapToGlobal(field->rect().bottomLeft()));
    });
}

Space spaceToSet(const Catalog& catalog, const Study& study)
{
    const CommandSpec& spec = study.setup.spec;
    if (spec.isCommand()) {
        try {
            return spec.space();
        } catch (const InputError&) {
            return {}; // the setup's check says what is wrong
        }
    }
    if (study.declaredSpace)
        return study.declaredSpace->withFootprint();
    Space space = spec.isUserCode() ? Space() : catalog.spaceEverywhere(study.kernel);
    space.merge(study.space);
    return space.withFootprint();
}

/// A command's devices are its own, here and on each cluster.
std::vector<CatalogDevice> devicesToChoose(const Catalog& catalog, const CommandSpec& spec)
{
    if (!spec.isCommand())
        return catalog.devices;
    std::vector<CatalogDevice> devices;
    for (const QString& machine : QStringList{QString()} + Cluster::names()) {
        for (const QString& definition : QStringList{"local=" + spec.command} + spec.devices) {
            const QString name = definition.section('=', 0, 0).trimmed();
            devices.push_back(
                {{machine.isEmpty() ? name : machine + '/' + name, DeviceKind::Command, definition.section('=', 1), {}},
                 {}});
        }
    }
    return devices;
}

} // namespace

SetupForm::SetupForm(const Catalog& catalog, const Study& study, const QStringList& possiblePriors)
    : m_start(study.setup)
    , m_space(spaceToTune(spaceToSet(catalog, study), study.setup))
    , m_form(new QFormLayout(this))
    , m_constraint(new QLineEdit(constraintText()))
    , m_constraintMark(richLabel())
    , m_strategy(new QComboBox)
    , m_objective(new QComboBox)
    , m_against(new QComboBox)
    , m_stopsEarly(new QCheckBox(tr("Stop early")))
    , m_priors(new PriorsButton)
    , m_startsAfresh(new QCheckBox(tr("Start afresh")))
    , m_caches(new QComboBox)
    , m_calls(new QSpinBox)
    , m_trials(new QSpinBox)
    , m_seconds(new NumberBox(0, 1e9, 3, tr(" s")))
    , m_timeout(new NumberBox(1e-3, 1e9, 3, tr(" s")))
    , m_seed(new NumberBox(0, std::numeric_limits<quint32>::max(), 0))
{
    m_form->setVerticalSpacing(3);
    m_form->setContentsMargins(8, 0, 8, 4);
    addBudget();
    addDevices(catalog, study.kernel);
    addParameters(Role::Size);
    showDefaultSizes();
    addParameters(Role::Knob);
    addConstraint();
    addObjectives();
    addSearch(possiblePriors);
    addUsage(study.isBegun());
    addRarelyUsed();
}

void SetupForm::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, 4, 0, 0);
    m_form->addRow(heading);
}

void SetupForm::addField(const QString& label, const QString& name, QWidget* field, bool rare)
{
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(label, field);
    m_form->setRowVisible(field, !rare);
    if (rare)
        m_rare.push_back(field);
}

void SetupForm::addDevices(const Catalog& catalog, const QString& kernel)
{
    addHeading(tr("Devices"));
    auto* boxes = new QGridLayout;
    for (const CatalogDevice& local : devicesToChoose(catalog, m_start.spec)) {
        auto* box = new QCheckBox(local.device.id);
        box->setObjectName("device_" + local.device.id);
        box->setChecked(local.isUsable() && m_start.devices.contains(local.device.id));
        box->setEnabled(local.isUsable());
        box->setToolTip(plainToolTip(local.isUsable() ? local.device.name : local.problem));
        connect(box, &QCheckBox::toggled, this, &SetupForm::edited);
        connect(box, &QCheckBox::toggled, this, &SetupForm::showDefaultSizes);
        if (const auto known = std::ranges::find(local.kernels, kernel, &KernelInfo::name);
            known != local.kernels.end() && !m_start.spec.isUserCode())
            m_deviceSpaces[local.device.id] = known->space;
        if (isElsewhere(local.device.id)) // these have long names
            boxes->addWidget(box, boxes->rowCount(), 0, 1, 2);
        else
            boxes->addWidget(box, boxes->count() / 2, boxes->count() % 2);
        m_devices[local.device.id] = box;
    }
    m_form->addRow(boxes);
}

void SetupForm::addParameters(Role role)
{
    constexpr int defaultSizes = 2;
    addHeading(role == Role::Size ? tr("Sizes, each measured") : tr("Knobs, searched"));
    int shown = 0;
    for (const Parameter& parameter : m_space.parameters) {
        if (parameter.role != role)
            continue;
        const bool isSet = m_start.settings.contains(parameter.name);
        const QString listed = listText(parameter.values);
        auto* edit = new QLineEdit(isSet ? listText(m_start.settings.at(parameter.name)) : QString());
        if (const CommandSpec& spec = m_start.spec; spec.isCommand())
            edit->setText(assignedTo(spec.sizes + spec.knobs, parameter.name).value_or(QString()));
        edit->setCursorPosition(0);
        if (!parameter.follows.isEmpty())
            edit->setPlaceholderText(parameter.follows);
        else
            edit->setPlaceholderText(parameter.isKnob() ? listed : parameter.defaultValue.text());
        QStringList help{parameter.summary, tr("Values between commas, such as %1").arg(listed)};
        if (!parameter.whenName.isEmpty())
            help << tr("Only where %1 is one of %2").arg(parameter.whenName, listText(parameter.whenValues));
        edit->setToolTip(plainToolTip(help.join('\n').trimmed()));
        offerValues(edit, parameter);
        connect(edit, &QLineEdit::textChanged, this, &SetupForm::edited);
        addField(parameter.name, "set_" + parameter.name, edit,
                 !parameter.isKnob() && ++shown > defaultSizes && !isSet);
        m_values[parameter.name] = edit;
    }
}

void SetupForm::showDefaultSizes()
{
    Space chosen;
    for (const auto& [id, space] : m_deviceSpaces) {
        if (m_devices.at(id)->isChecked()) {
            chosen.merge(space);
            chosen.suit(space);
        }
    }
    for (const Parameter& size : chosen.withFootprint().parameters) {
        if (!size.isKnob() && size.follows.isEmpty() && m_values.contains(size.name))
            m_values.at(size.name)->setPlaceholderText(size.defaultValue.text());
    }
}

QString SetupForm::constraintText() const
{
    const QStringList& all = m_start.constraints;
    return all.size() > 1 ? '(' + all.join(") and (") + ')' : all.value(0);
}

void SetupForm::addConstraint()
{
    m_constraint->setPlaceholderText(tr("a condition, if any"));
    m_constraint->setToolTip(
        plainToolTip(tr("Only configs for which this holds are measured, as in 32 <= x * y <= 1024")));
    connect(m_constraint, &QLineEdit::textChanged, this, &SetupForm::edited);
    addField(tr("Where"), "constraint", m_constraint, false);
    m_constraintMark->setObjectName("constraintMark");
    m_form->addRow(m_constraintMark);
    markConstraint({});
}

void SetupForm::markConstraint(std::optional<qsizetype> position)
{
    m_form->setRowVisible(m_constraintMark, position.has_value());
    if (!position)
        return;
    const QString text = m_constraint->text() + QChar::Nbsp;
    qsizetype end = *position + 1;
    const auto inWord = [&](qsizetype at) {
        return at < text.size() && (text[at].isLetterOrNumber() || text[at] == '_');
    };
    while (inWord(end - 1) && inWord(end))
        ++end;
    m_constraintMark->setText(QString("<tt>%1<b style='background:#d55e00; color:white'>%2</b>%3</tt>")
                                  .arg(text.left(*position).toHtmlEscaped(),
                                       text.mid(*position, end - *position).toHtmlEscaped(),
                                       text.mid(end).toHtmlEscaped()));
}

void SetupForm::addBudget()
{
    addHeading(tr("Budget"));
    m_strategy->addItems({tr("Model"), tr("Random"), tr("Grid")});
    m_strategy->setToolTip(tr("Model chooses the configs that look most promising; Grid takes all, in order"));
    m_strategy->setCurrentIndex(static_cast<int>(m_start.strategy));
    m_trials->setRange(0, Setup::maxTrials);
    m_trials->setSingleStep(10);
    m_trials->setSpecialValueText(tr("not set"));
    m_trials->setToolTip(
        tr("The study's total on this machine. With no budget: %1, or all for a grid").arg(Setup::defaultTrials));
    m_trials->setValue(m_start.trials.value_or(0));
    m_seconds->setSingleStep(30);
    m_seconds->setSpecialValueText(tr("not set"));
    m_seconds->setValue(m_start.seconds.value_or(0));
    m_timeout->setToolTip(tr("A trial that takes longer is ended"));
    m_timeout->setValue(m_start.timeoutSeconds);
    m_seed->setValue(m_start.seed);
    addField(tr("Strategy"), "strategy", m_strategy, false);
    addField(tr("Trials"), "trialBudget", m_trials, false);
    addField(tr("Time"), "timeBudget", m_seconds, false);
    addField(tr("Timeout"), "timeout", m_timeout, true);
    addField(tr("Seed"), "seed", m_seed, true);
    connect(m_strategy, &QComboBox::currentIndexChanged, this, &SetupForm::edited);
    connect(m_trials, &QSpinBox::valueChanged, this, &SetupForm::edited);
    for (QDoubleSpinBox* box : {m_seconds, m_timeout, m_seed})
        connect(box, &QDoubleSpinBox::valueChanged, this, &SetupForm::edited);
}

void SetupForm::addObjectives()
{
    for (const Objective objective : allObjectives)
        m_objective->addItem(objectiveLabel(objective));
    m_objective->setCurrentIndex(static_cast<int>(m_start.objective));
    m_objective->setToolTip(tr("What the best config has the least of. Energy-delay is energy times time"));
    addField(tr("Least"), "objective", m_objective, m_start.objective == Objective::Time);
    connect(m_objective, &QComboBox::currentIndexChanged, this, &SetupForm::edited);

    m_against->addItem(tr("nothing"));
    for (const Metric metric : tradedMetrics) {
        m_against->addItem(metricLabel(metric));
        if (metric == m_start.against)
            m_against->setCurrentIndex(m_against->count() - 1);
    }
    m_against->setToolTip(tr("A second objective: the search seeks the configs that no other beats in both"));
    addField(tr("Against"), "against", m_against, !m_start.against);
    connect(m_against, &QComboBox::currentIndexChanged, this, &SetupForm::edited);

    const auto addLimit = [this](Metric metric, const QString& label, const QString& help) {
        const bool isSet = m_start.limits.contains(metric);
        auto* edit = m_limits[metric] = new QLineEdit(isSet ? Value(m_start.limits.at(metric)).text() : QString());
        edit->setPlaceholderText(tr("not set"));
        edit->setToolTip(help);
        addField(label, "max_" + metricName(metric), edit, !isSet);
        connect(edit, &QLineEdit::textEdited, this, &SetupForm::edited);
    };
    addLimit(Metric::Error, tr("Max. error"),
             tr("Relative to the output's peak, such as 1e-6. Precision is then tuned too"));
    addLimit(Metric::Memory, tr("Max. memory"), tr("In bytes, such as 2e9"));
}

void SetupForm::addSearch(const QStringList& possiblePriors)
{
    m_priors->offer(possiblePriors, m_start.priors);
    m_startsAfresh->setChecked(m_start.startsAfresh);
    m_startsAfresh->setToolTip(
        tr("Otherwise, unless priors are chosen, the search starts from the project's other studies of this kernel"));
    m_stopsEarly->setChecked(m_start.stopsEarly);
    m_stopsEarly->setToolTip(tr("Ends the search once further gain is unlikely, and says why"));
    addField(tr("Start"), "priors", m_priors, m_start.priors.isEmpty());
    addField(tr("Experience"), "afresh", m_startsAfresh, !m_start.startsAfresh);
    addField(tr("End"), "stopEarly", m_stopsEarly, !m_start.stopsEarly);
    connect(m_priors, &PriorsButton::edited, this, &SetupForm::edited);
    for (const QCheckBox* box : {m_startsAfresh, m_stopsEarly})
        connect(box, &QCheckBox::toggled, this, &SetupForm::edited);
}

void SetupForm::addUsage(bool hasTrials)
{
    m_caches->addItems({tr("Warm"), tr("Cold")});
    m_caches->setCurrentIndex(static_cast<int>(m_start.caches));
    allow(m_caches,
          hasTrials ? tr("Warm and cold trials are never pooled; make another study for the other") : QString(),
          tr("Cold empties the caches before each call"));
    m_calls->setRange(1, Usage::maxCalls);
    m_calls->setValue(static_cast<int>(m_start.usage.calls));
    m_calls->setToolTip(
        plainToolTip(tr("Calls per transfer: the search spends trials where the winner is in doubt for so many")));
    addField(tr("Caches"), "caches", m_caches,
             (hasTrials || m_start.spec.isCommand()) && m_start.caches == Caches::Warm);
    addField(tr("Calls"), "setupCalls", m_calls, m_start.usage.calls == 1);
    connect(m_caches, &QComboBox::currentIndexChanged, this, &SetupForm::edited);
    connect(m_calls, &QSpinBox::valueChanged, this, &SetupForm::edited);
}

void SetupForm::addRarelyUsed()
{
    auto* all = new QCheckBox(tr("Show all sizes and options"));
    all->setObjectName("showAll");
    connect(all, &QCheckBox::toggled, this, [this](bool on) {
        for (QWidget* field : m_rare)
            m_form->setRowVisible(field, on);
    });
    m_form->addRow(all);
}

Setup SetupForm::setup() const
{
    Setup setup;
    for (const auto& [id, box] : m_devices) {
        if (box->isChecked())
            setup.devices << id;
    }
    CommandSpec spec = m_start.spec;
    for (const auto& [name, edit] : m_values) {
        if (edit->text().trimmed().isEmpty())
            continue;
        if (spec.isCommand())
            assign(m_space.require(name).isKnob() ? spec.knobs : spec.sizes, name, edit->text());
        else
            setup.settings[name] = m_space.require(name).parseList(edit->text());
    }
    setup.take(spec);
    if (m_constraint->text() == constraintText())
        setup.constraints = m_start.constraints;
    else if (!m_constraint->text().trimmed().isEmpty())
        setup.constraints = {m_constraint->text()};
    setup.strategy = static_cast<Strategy>(m_strategy->currentIndex());
    setup.trials = m_trials->value() > 0 ? std::optional(m_trials->value()) : std::nullopt;
    setup.seconds = m_seconds->value() > 0 ? std::optional(m_seconds->value()) : std::nullopt;
    setup.timeoutSeconds = m_timeout->value();
    setup.seed = static_cast<quint32>(m_seed->value());
    setup.stopsEarly = m_stopsEarly->isChecked();
    setup.priors = m_priors->chosen();
    setup.startsAfresh = m_startsAfresh->isChecked();
    setup.caches = static_cast<Caches>(m_caches->currentIndex());
    setup.objective = static_cast<Objective>(m_objective->currentIndex());
    if (m_against->currentIndex() > 0)
        setup.against = tradedMetrics.at(m_against->currentIndex() - 1);
    for (const auto& [metric, edit] : m_limits) {
        const QString text = edit->text().trimmed();
        if (const double most = parseNumber(text).value_or(0); most > 0)
            setup.limits[metric] = most;
        else if (!text.isEmpty())
            throw InputError(tr("A limit is a number above 0, not \"%1\"").arg(text));
    }
    setup.footprints = m_start.footprints;
    setup.usage = m_start.usage;
    setup.usage.calls = m_calls->value();
    return setup;
}

} // namespace breakeven
