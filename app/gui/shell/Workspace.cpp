#include "app/gui/shell/Workspace.h"

#include "core/analyses/suite/Suite.h"
#include "core/base/Wording.h"
#include "core/costmodel/projection/StudyCalls.h"
#include "core/runners/remote/Connect.h"
#include "core/search/Prior.h"
#include "core/store/ItemEdits.h"

#include <QFileInfo>

namespace breakeven {
namespace {

constexpr int batchMilliseconds = 150;

} // namespace

Workspace::Workspace()
{
    m_batch.setSingleShot(true);
    m_batch.setInterval(batchMilliseconds);
    connect(&m_batch, &QTimer::timeout, this, &Workspace::changed);
    connect(&m_offloadController, &OffloadController::changed, this, &Workspace::changed);
    connect(this, &Workspace::changed, &m_offloadController, &OffloadController::catchUp);
    discover();
}

void Workspace::showPage(PageId page)
{
    if (page != PageId::Start)
        m_views.remember("page", {pageName(page)});
    if (std::exchange(m_page, page) != page)
        emit pageChanged();
}

void Workspace::discover()
{
    m_discovery.run([] { return std::pair(discoverAll(), Profiles::load()); },
                    [this](const std::pair<Catalog, Profiles>& found) {
                        const QStringList told = m_catalog ? m_catalog->problems + m_profiles.problems : QStringList();
                        std::tie(m_catalog, m_profiles) = found;
                        m_informed = {};
                        m_offloadController.outdate(false);
                        emit catalogFound();
                        emit changed();
                        for (const QString& problem : found.first.problems + found.second.problems) {
                            if (!told.contains(problem))
                                emit failed(problem);
                        }
                    },
                    [this](const QString& message) { emit failed(message); });
}

bool Workspace::isAtHand(const Device& device) const
{
    const auto isSame = [&](const CatalogDevice& each) {
        return each.isUsable() && each.device.fingerprint == device.fingerprint;
    };
    return m_catalog && std::ranges::any_of(m_catalog->devices, isSame);
}

std::shared_future<Profiles> Workspace::informedProfiles() const
{
    if (!m_informed.valid()) {
        m_informed = std::async(std::launch::deferred, [all = contents()]() mutable {
            all.informProfiles();
            return std::exchange(all, {}).profiles;
        });
    }
    return m_informed;
}

void Workspace::logCommand(const QStringList& words)
{
    emit logged("$ " + shellLine(QStringList{"breakeven"} + words));
}

const OpenStudy& Workspace::current() const
{
    static const OpenStudy none;
    return m_open.studies.empty() ? none : m_open.studies[m_current];
}

std::vector<const Study*> Workspace::suite() const
{
    std::vector<const Study*> all;
    for (const OpenStudy& open : m_open.studies) {
        if (open.study.is<SuiteKernel>())
            all.push_back(&open.study);
    }
    return all;
}

const std::vector<Ranking>& Workspace::rankings() const
{
    if (!m_rankings)
        m_rankings = rank(study(), m_pinned);
    return *m_rankings;
}

const StudyAnswer& Workspace::answer(std::size_t index) const
{
    const OpenStudy& open = m_open.studies.at(index);
    if (!open.answer)
        open.answer = !open.isRead
            ? StudyAnswer{"…", {}}
            : answerOf(open.study, index == m_current && !m_pinned ? rankings() : rank(open.study));
    return *open.answer;
}

QString Workspace::noteOf(const ProjectItem& item) const
{
    if (item.kind != ProjectItem::Kind::Study)
        return m_open.notes.contains(item) ? m_open.notes.at(item) : QString();
    const auto open =
        std::ranges::find(m_open.studies, item.name, [](const OpenStudy& each) { return each.study.name; });
    return open == m_open.studies.end() ? QString() : open->study.note;
}

ProjectContents Workspace::contents() const
{
    ProjectContents all{{}, m_open.traces, m_open.analyses, m_open.notes, m_views.all(), m_profiles};
    std::ranges::transform(m_open.studies, std::back_inserter(all.studies), &OpenStudy::study);
    return all;
}

std::vector<const Study*> Workspace::overlaid() const
{
    const QStringList ids = m_views.words(viewKey(study().id, "overlay"));
    std::vector<const Study*> others;
    for (const OpenStudy& open : m_open.studies) {
        if (ids.contains(QString::number(open.study.id)))
            others.push_back(&open.study);
    }
    return others;
}

void Workspace::setOverlaid(const std::vector<qint64>& studyIds)
{
    QStringList ids;
    for (const qint64 id : studyIds)
        ids << QString::number(id);
    m_views.remember(viewKey(study().id, "overlay"), ids);
    emit changed();
}

const Ranking* Workspace::focus() const
{
    return foremost(study(), rankings(), m_selected);
}

std::optional<std::size_t> Workspace::inspected() const
{
    const Ranking* ranking = focus();
    if (m_selected || !ranking)
        return m_selected;
    return ranking->best.empty() ? ranking->all.back() : ranking->best.front();
}

PlotData Workspace::plotData() const
{
    const std::optional<Model>& model = current().model;
    PlotData data{&study(),
                  model ? &*model : nullptr,
                  focus(),
                  CostView::Kernel,
                  m_selected,
                  m_offloadController.comparison(),
                  m_offloadController.whyNone(),
                  m_offloadController.size(),
                  {},
                  m_exploration,
                  &m_replays,
                  false};
    data.overlaid = overlaid();
    return data;
}

void Workspace::explore(const std::function<void(Exploration&)>& change)
{
    change(m_exploration);
    rememberView();
    emit changed();
}

void Workspace::putReplays(std::size_t index, std::vector<ReplayCurves> curves, const ReplayOptions& options)
{
    if (index != m_current)
        return;
    m_replays = std::move(curves);
    m_replayOptions = options;
    emit changed();
}

QStringList Workspace::possiblePriors() const
{
    QStringList names = olderCode(study()) ? QStringList{study().name} : QStringList();
    for (const OpenStudy& other : m_open.studies) {
        if (other.study.name != study().name && whyNoPrior(other.study, study().space).isEmpty())
            names << other.study.name;
    }
    return names;
}

std::shared_ptr<const Study> Workspace::snapshot() const
{
    if (!m_snapshot)
        m_snapshot = std::make_shared<const Study>(study());
    return m_snapshot;
}

void Workspace::keepFromJob(const QString& path, const StoredAnalysis& analysis,
                            const std::optional<std::vector<DeletedItem>>& deletedBefore)
{
    m_jobs.post([=, this] {
        if (!m_open.project || QFileInfo(path) != QFileInfo(m_path))
            return;
        const auto save = [project = m_open.project, analysis, deleted = deletedBefore.value_or(m_open.deleted)] {
            saveUnlessDeleted(*project, analysis, deleted);
            return project->analyses();
        };
        const auto saved = [this, savedIn = m_path](const std::vector<StoredAnalysis>& all) {
            m_open.analyses = savedIn == m_path ? all : m_open.analyses;
            emit analysesChanged();
        };
        m_jobs.run(save, saved, [this](const QString& message) { emit failed(message); });
    });
}

std::vector<StoredAnalysis> Workspace::analyses(StoredAnalysis::Kind kind) const
{
    std::vector<StoredAnalysis> wanted = m_open.analyses;
    std::erase_if(wanted, [kind](const StoredAnalysis& each) { return each.kind != kind; });
    return wanted;
}

void Workspace::showStudy(std::size_t index)
{
    if (index != m_current && index < m_open.studies.size()) {
        m_current = index;
        m_views.remember("study", {QString::number(study().id)});
        resetView();
    }
}

void Workspace::outdate()
{
    m_rankings.reset();
    m_snapshot.reset();
    ++m_edition;
}

void Workspace::recallView()
{
    const QStringList words = m_views.words(viewKey(study().id, "view"));
    const auto trialOf = [this](const QString& word) {
        const QUuid uuid(word);
        const auto trial = uuid.isNull() ? study().trials.end() : std::ranges::find(study().trials, uuid, &Trial::uuid);
        return trial == study().trials.end() ? std::nullopt
                                             : std::optional<std::size_t>(trial - study().trials.begin());
    };
    m_selected = trialOf(words.value(0));
    m_pinned = trialOf(words.value(1));
    if (m_pinned && !study().isUsable(study().trials[*m_pinned]))
        m_pinned.reset();
    const auto parameter = [this](const QString& name) { return study().space.find(name) ? name : QString(); };
    m_exploration = {parameter(words.value(2)), parameter(words.value(3)),
                     static_cast<Layer>(std::max<qsizetype>(0, layerNames().indexOf(words.value(4))))};
}

void Workspace::rememberView()
{
    const auto wordOf = [this](std::optional<std::size_t> trial) {
        return trial ? study().trials.at(*trial).uuid.toString() : QString();
    };
    m_views.remember(viewKey(study().id, "view"),
                     {wordOf(m_selected), wordOf(m_pinned), m_exploration.x, m_exploration.y,
                      layerNames()[static_cast<int>(m_exploration.layer)]});
}

void Workspace::resetView(std::optional<std::vector<Ranking>> rankings)
{
    recallView();
    outdate();
    m_rankings = m_pinned ? std::nullopt : std::move(rankings);
    m_replays.clear();
    m_replayOptions = {};
    m_offloadController.outdate(true);
    emit studyReplaced();
    emit changed();
}

void Workspace::select(std::optional<std::size_t> trial)
{
    if (std::exchange(m_selected, trial) == trial)
        return;
    rememberView();
    emit changed();
}

void Workspace::pin(std::optional<std::size_t> trial)
{
    m_pinned = trial;
    rememberView();
    outdate();
    emit changed();
}

void Workspace::changeSetup(const Setup& setup)
{
    Study& study = m_open.studies.at(m_current).study;
    if (setup == study.setup)
        return;
    study.spentSeconds = setup.seconds == study.setup.seconds ? study.spentSeconds : 0;
    const bool mayExclude = setup.settings != study.setup.settings || setup.constraints != study.setup.constraints
        || setup.devices != study.setup.devices;
    study.setup = setup;
    m_snapshot.reset();
    if (mayExclude && !study.trials.empty()) {
        m_open.studies[m_current].answer.reset();
        outdate();
        m_offloadController.outdate(false);
        m_batch.start();
    }
    Study described;
    described.id = study.id;
    described.setup = setup;
    described.spentSeconds = study.spentSeconds;
    m_jobs.run(
        [project = m_open.project, described] {
            project->saveSetup(described);
            return true;
        },
        [](bool) {}, [this](const QString& message) { emit failed(message); });
}

void Workspace::replaceStudy(std::size_t index, const Study& study)
{
    m_open.studies.at(index).study = study;
    m_open.studies[index].answer.reset();
    m_informed = {};
    if (index == m_current) {
        m_selected.reset(); // so that the views follow the trials that come
        rememberView();
        resetView();
    }
}

void Workspace::putTrial(std::size_t index, std::size_t trialIndex, const Shared<Trial>& trial, double spentSeconds)
{
    Study& study = m_open.studies.at(index).study;
    study.trials.put(trialIndex, trial);
    m_open.studies[index].answer.reset();
    m_informed = {};
    study.spentSeconds = spentSeconds;
    touch();
}

void Workspace::putModel(std::size_t index, const Model& model)
{
    m_open.studies.at(index).model = model;
    touch();
}

void Workspace::touch()
{
    outdate();
    m_offloadController.outdate(false);
    if (!m_batch.isActive())
        m_batch.start();
}

void Workspace::flush()
{
    if (m_batch.isActive()) {
        m_batch.stop();
        emit changed();
    }
}

} // namespace breakeven
