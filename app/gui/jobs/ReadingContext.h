#pragma once

#include "app/gui/shell/Workspace.h"

namespace breakeven {

/// For a job that only reads, and so may run beside the one that has the project. It takes the devices as the window
/// knows them.
class ReadingContext : public JobContext
{
public:
    /// Without a workspace, nothing is kept.
    ReadingContext(const Control& control, std::optional<Catalog> known, Workspace* keeper,
                   std::vector<DeletedItem> deleted = {})
        : JobContext(control)
        , m_known(std::move(known))
        , m_keeper(keeper)
        , m_deleted(std::move(deleted))
    {
    }

    Catalog catalog() override { return m_known ? *m_known : JobContext::catalog(); }

    void keep(const QString& project, const StoredAnalysis& analysis) override
    {
        if (m_keeper)
            m_keeper->keepFromJob(project, analysis, m_deleted);
    }

private:
    std::optional<Catalog> m_known;
    Workspace* m_keeper;
    std::vector<DeletedItem> m_deleted;
};

/// The job as work for a LatestJob.
template <class Job>
auto reading(Workspace& workspace, const Job& job, bool keepsResult)
{
    return [job, known = workspace.catalog(), keeper = keepsResult ? &workspace : nullptr,
            deleted = workspace.deletedItems()](const Control& control) {
        ReadingContext context(control, known, keeper, deleted);
        return std::make_shared<const typename Job::Report>(job.run(context));
    };
}

} // namespace breakeven
