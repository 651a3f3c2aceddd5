// Pipelines in a worker of this machine.
#pragma once

#include "core/plan/Plans.h"
#include "core/run/Catalog.h"

namespace breakeven {

/// Sets the seconds of copies between the memories of these devices, for each array that has none given.
void timeCopies(Pipeline& pipeline, const std::vector<int>& devices, const Catalog& catalog, const Control& control);

/// Empty if its plans can be run here.
QString whyNotRunnable(const Pipeline& pipeline, const Catalog& catalog);

/// Runs the schedules in turn, several times, and checks the arrays that must end somewhere against a run on the first
/// device alone. Throws InputError if they cannot be run.
std::vector<PlanRun> runSchedules(const Pipeline& pipeline, const std::vector<Schedule>& schedules,
                                  const Catalog& catalog, double timeoutSeconds, const Control& control);

/// Gives each plan its run. Plans that are the same share one.
void runPlans(const Pipeline& pipeline, Plans& plans, const Catalog& catalog, double timeoutSeconds,
              const Control& control);

} // namespace breakeven
