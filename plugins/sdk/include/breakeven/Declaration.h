#pragma once

#include <breakeven/Footprint.h>
#include <breakeven/Parameter.h>

#include <breakeven/Place.h>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

namespace breakeven {

/// Thrown from any step of a kernel when the config cannot run. The trial is `invalid`, not `failed`.
struct Invalid : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

/// An Invalid that no choice of knobs would cure.
struct InvalidSize : Invalid
{
    using Invalid::Invalid;
};

struct Work
{
    double flops;
    double bytes;              ///< the least that must move between memory and the processor
    double items = 0;          ///< what the field counts its speed in, if anything
    std::string itemName = {}; ///< as in "Gpoints/s"
};

/// How a kernel reaches memory, for projections. Stencils and dense algebra are none of these.
enum class Access : std::uint8_t {
    Unknown,
    Streaming, ///< each element once, in order
    Reduction, ///< likewise, into a sum that the host waits for
    Gather     ///< through indices
};

/// A value may differ from the right one by `absolute + relative * |right|`.
struct Tolerance
{
    double relative = 0;
    double absolute = 0;
};

using Step = std::function<void()>;

/// Is given the right values of `count` elements of an output, from `first` on in C order. `output` is its place among
/// those that were named. The values are on the host.
using ComparePart = std::function<void(std::size_t output, std::size_t first, std::size_t count, const double* values)>;

namespace detail {

struct Operand
{
    std::string name;
    BreakevenOperand layout{};
    BreakevenMemory memory{};
    Step fill;
};

/// All that one pass through a kernel's function has declared.
struct Declared
{
    std::vector<Parameter> parameters;
    std::vector<std::pair<std::string, std::string>> constraints;
    std::vector<Operand> operands;
    Work work{};
    double launches = 1;
    double footprintBytes = 0;
    Access access = Access::Unknown;
    std::string remark;
    std::vector<std::shared_ptr<void>> temporaries;
    double scratchBytes = 0;
    double referenceBytes = 0;
    std::optional<double> roundings;
    std::optional<Tolerance> tolerance;
    Step prepare;
    Step pack;
    Step call;
    Step unpack;
    std::vector<Step> references;
    std::function<std::string()> check;
    std::function<double()> error;
    std::vector<std::size_t> verifiedInParts; ///< operands
    std::function<void(const ComparePart&)> referenceInParts;
    /// Kernel sets this, since only it knows Kokkos's threads.
    void (*parallelOnHost)(std::int64_t count, const std::function<void(std::int64_t)>& body) = nullptr;
};

} // namespace detail

/// The part of Kernel<Space> that does not depend on the execution space.
///
/// A kernel's function only declares, and has returned by the time that its steps run: capture by value.
class Declaration
{
public:
    /// With no binding, the function is being asked for its space: every parameter takes its default.
    Declaration(detail::Declared& declared, const BreakevenBinding* binding);

    int size(const detail::Name& name, const Integers& values, int defaultValue, const std::string& summary = {});
    int size(const detail::Name& name, const SameAs& other, const std::string& summary = {});
    /// Declares the size `footprint` too, which decides this one unless it is set. A kernel has at most one such.
    int size(const detail::Name& name, const Footprint& footprint, const std::string& summary = {});
    double size(const detail::Name& name, Positive value, const std::string& summary = {});
    std::string size(const detail::Name& name, const Words& values, const std::string& summary = {});

    int knob(const detail::Name& name, const Integers& values, int defaultValue, const std::string& summary = {},
             const When& when = {});
    std::string knob(const detail::Name& name, const Words& values, const std::string& summary = {},
                     const When& when = {});

    /// Removes configs from the space. Being data, it lets them be counted and skipped with no worker.
    void constrain(const std::string& expression, const std::string& reason);
    /// For what an expression cannot say. Failing before any knob is declared, it refuses the size as a whole.
    void require(bool holds, const std::string& reason) const;
    /// Whether the user gives this operand's contents, in place of the kernel's own.
    bool isLoaded(const std::string& operand) const;

    void work(Work ofOneCall);
    /// How many kernels one call launches on a GPU, on whichever device it runs now. By default, one.
    void launches(double count);
    /// The distinct bytes that one call touches. By default, the operands and the scratch memory.
    void footprint(double bytes);
    void access(Access pattern);
    /// A sentence that is shown with this config's time, where the time alone would mislead.
    void remark(std::string sentence);
    /// Memory that `prepare` will allocate, so that a config that cannot fit is refused before it starts.
    void scratch(double bytes);
    /// How many roundings can add up in one output value. By default, the flops for each output value.
    void roundings(double count);
    /// In place of the tolerance that follows from the roundings. One that the user gives comes first.
    void tolerance(Tolerance allowed);

    /// Untimed, once: allocate scratch memory, and derive coefficients from the inputs.
    void prepare(Step step);
    /// Untimed, for a variant with a layout of its own: copy the written operands into it, and back.
    void layout(Step pack, Step unpack);
    /// The timed step. It need not fence.
    void measure(Step step, detail::Place place = detail::Place::here());
    /// Fills the arrays that Kernel::expected gave. It runs once for each size, so it must not depend on a knob.
    void reference(Step step, double scratchBytes = 0);
    /// A check of the kernel's own: it returns what is wrong, or nothing.
    void check(std::function<std::string()> findFault);
    /// For a kernel that is only checked: an estimate of its relative error, so that precision can be tuned.
    void error(std::function<double()> estimate);

protected:
    std::size_t addOperand(const detail::Name& name, BreakevenElement element, BreakevenAccess access,
                           const std::vector<std::int64_t>& extents);
    bool hasMemory() const { return m_binding && m_binding->memory; }
    detail::Declared& declared() const { return *m_declared; }

private:
    const detail::Parameter& addParameter(detail::Parameter parameter, const detail::Place& place);

    detail::Declared* m_declared;
    const BreakevenBinding* m_binding;
};

} // namespace breakeven
