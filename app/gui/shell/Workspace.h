#pragma once

#include "app/export/ExportJob.h"
#include "app/gui/offload/OffloadController.h"
#include "app/plots/PlotData.h"
#include "core/runners/worker/Catalog.h"
#include "core/study/Trace.h"

#include "app/common/ProjectSummary.h"
#include "app/gui/shell/LoadedProject.h"
#include "app/gui/shell/PageId.h"
#include "app/gui/shell/ViewMemory.h"
#include <QTimer>
#include <future>

namespace breakeven {

/// What the window shows: this machine, the open project's studies, and the one selection. Views read it and listen to
/// it; they never talk to each other. The project file itself is touched only by background jobs.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// What is shown and said when a project has been read.
    struct News
    {
        QString study = {}; ///< with none, the window stays with the study and the page that it has
        QString note = {};
        QString problem = {};
        std::optional<PageId> page = {};
    };

    Workspace();

    PageId page() const { return m_page; }
    void showPage(PageId page);
    ViewMemory& views() { return m_views; }
    const ViewMemory& views() const { return m_views; }

    /// Empty until the workers have answered.
    const std::optional<Catalog>& catalog() const { return m_catalog; }
    /// It is a usable device of this machine or its clusters.
    bool isAtHand(const Device& device) const;
    const Profiles& profiles() const { return m_profiles; }
    /// With what the open project has measured on such GPUs. The first to ask for the value works it out, which for a
    /// large project is too slow for the window's thread.
    std::shared_future<Profiles> informedProfiles() const;
    /// Looks for devices, clusters and profiles again.
    void discover();
    /// Empty while no project is open.
    const QString& projectPath() const { return m_path; }
    /// The studies are about to be replaced, so nothing may be started on them.
    bool isLoading() const { return m_loading > 0; }
    const std::vector<OpenStudy>& studies() const { return m_open.studies; }
    const std::vector<Trace>& traces() const { return m_open.traces; }
    const std::vector<DeletedItem>& deletedItems() const { return m_open.deleted; }
    QString noteOf(const ProjectItem& item) const;
    const StudyAnswer& answer(std::size_t index) const;
    /// A copy for background jobs.
    ProjectContents contents() const;
    /// Of that kind, the latest first.
    std::vector<StoredAnalysis> analyses(StoredAnalysis::Kind kind) const;
    /// Those that belong to a suite.
    std::vector<const Study*> suite() const;
    std::size_t currentIndex() const { return m_current; }
    /// An empty study while there is none.
    const OpenStudy& current() const;
    const Study& study() const { return current().study; }
    std::optional<std::size_t> selected() const { return m_selected; }
    std::optional<std::size_t> pinned() const { return m_pinned; }
    const std::vector<Ranking>& rankings() const;
    /// The size and device that the headline and the plots are about; null without trials.
    const Ranking* focus() const;
    /// The selected trial, or else the best of the focus.
    std::optional<std::size_t> inspected() const;
    PlotData plotData() const;
    const Exploration& exploration() const { return m_exploration; }
    void explore(const std::function<void(Exploration&)>& change);
    /// The other studies that are drawn over the current one.
    std::vector<const Study*> overlaid() const;
    void setOverlaid(const std::vector<qint64>& studyIds);
    /// Of the last replay, with the options of `export` that repeat it.
    void putReplays(std::size_t index, std::vector<ReplayCurves> curves, const ReplayOptions& options);
    const ReplayOptions& replayOptions() const { return m_replayOptions; }
    /// The names of the other studies that have trials of the current one's knobs, and its own if it has stale ones.
    QStringList possiblePriors() const;
    /// Changes whenever the trials or their ranking do, so that a view can skip what it has done.
    int edition() const { return m_edition; }
    /// A copy of the current study for background jobs, made once for each edition.
    std::shared_ptr<const Study> snapshot() const;
    OffloadController& offloadController() { return m_offloadController; }

    /// `prepare` runs first, in the background: it may create the file. With no page, it opens as it was left.
    void open(const QString& path, const std::function<void()>& prepare = {}, std::optional<PageId> page = {});
    /// Makes a project of that name, unless one is open or being opened. Returns whether it does.
    bool ensureProject(const QString& name);
    /// Into the project at `path`, which is created and opened if need be.
    void addStudy(const QString& path, const Study& study);
    /// Reads a project that a job has written to.
    void adopt(const std::shared_ptr<Project>& project, const News& news);
    /// Likewise, after an edit that changed the trials of no study but that one.
    void adoptEdit(const News& news, qint64 changedStudyId);
    /// Likewise, from within a job that goes on.
    void adoptFromJob(const std::shared_ptr<Project>& project, const QString& studyToShow);
    /// From any thread. It is dropped unless that project is still open. Work that runs beside the user's edits
    /// gives the `deletedItems` of its start.
    void keepFromJob(const QString& path, const StoredAnalysis& analysis,
                     const std::optional<std::vector<DeletedItem>>& deletedBefore = {});
    void close();
    void showStudy(std::size_t index);
    void select(std::optional<std::size_t> trial);
    void pin(std::optional<std::size_t> trial);
    void changeSetup(const Setup& setup);

    /// For the job that sweeps: it runs where the project may be used, and reports through these.
    JobQueue& projectJobs() { return m_jobs; }
    std::shared_ptr<Project> project() const { return m_open.project; }
    void replaceStudy(std::size_t index, const Study& study);
    void putTrial(std::size_t index, std::size_t trialIndex, const Shared<Trial>& trial, double spentSeconds);
    void putModel(std::size_t index, const Model& model);

    /// Emits `changed` now if it is due.
    void flush();
    /// With the `commandWords` of a job.
    void logCommand(const QStringList& words);

    /// For a job that takes no time. It throws what that throws.
    template <class Job>
    typename Job::Report runNow(const Job& job)
    {
        JobContext context;
        typename Job::Report report = job.run(context);
        logCommand(commandWords(job));
        return report;
    }

signals:
    void catalogFound();
    void pageChanged();
    void loadingChanged();
    void projectChanged();
    void analysesChanged();
    /// The current study is another one, or its trials were replaced. Indices into it are void.
    void studyReplaced();
    /// Anything that a view draws. Batched, so that fast trials do not flood the views.
    void changed();
    void failed(const QString& message);
    /// Worth a banner, though nothing failed.
    void noted(const QString& message);
    void logged(const QString& line);

private:
    struct Opening
    {
        std::shared_ptr<Project> project;
        News news = {};
        bool resumes = false; ///< on the page where it was left
        std::shared_ptr<const std::vector<OpenStudy>> unchanged = {};
    };
    struct Arrival;

    void load(const std::function<Opening()>& obtain);
    void take(Arrival& arrival);
    PageId pageFor(const Opening& opening, bool isAnother) const;
    void discard(LoadedProject old);
    void recallView();
    void rememberView();
    void touch();
    void resetView(std::optional<std::vector<Ranking>> rankings = {});
    void outdate();

    std::optional<Catalog> m_catalog;
    Profiles m_profiles = Profiles::load();
    mutable std::shared_future<Profiles> m_informed;
    QString m_path;
    LoadedProject m_open;
    PageId m_page = PageId::Start;
    int m_loading = 0;
    std::size_t m_current = 0;
    std::optional<std::size_t> m_selected;
    std::optional<std::size_t> m_pinned;
    mutable std::optional<std::vector<Ranking>> m_rankings;
    mutable std::shared_ptr<const Study> m_snapshot;
    int m_edition = 0;
    Exploration m_exploration;
    std::vector<ReplayCurves> m_replays;
    ReplayOptions m_replayOptions;
    QTimer m_batch;
    ViewMemory m_views{m_jobs};
    OffloadController m_offloadController{*this};
    JobQueue m_discovery;
    JobQueue m_jobs;
};

} // namespace breakeven
