#pragma once

#include <breakeven/Array.h>
#include <breakeven/Declaration.h>
#include <breakeven/Elements.h>

namespace breakeven {

/// What a kernel's function is given. See Declaration for parameters and steps; this adds the operands.
template <class Space>
class Kernel : public Declaration
{
public:
    using Memory = typename Space::memory_space;

    explicit Kernel(const Declaration& declaration)
        : Declaration(declaration)
    {
        declared().parallelOnHost = &parallelOnHost;
    }

    template <class T, class... Extents>
    Operand<T, sizeof...(Extents), Memory> operand(const std::string& name, BreakevenAccess access, Extents... extents)
    {
        constexpr std::size_t rank = sizeof...(Extents);
        static_assert(rank >= 1 && rank <= BREAKEVEN_MAX_RANK, "an operand has one to four extents");
        const std::size_t index = addOperand(name, detail::elementOf<std::remove_const_t<T>>(), access, {extents...});
        return {view<T, rank, Memory>(index, at(index).memory.device), index};
    }

    /// Gives a read operand its contents, as `valueAt(i, j, ...)`. Without this they are random, from 0.5 to 1.5.
    template <class T, std::size_t Rank, class Function>
    void fill(const Operand<T, Rank, Memory>& operand, Function valueAt)
    {
        detail::Operand& entry = at(operand.operandIndex);
        const auto contents = view<std::remove_const_t<T>, Rank>(operand.operandIndex, entry.memory.original);
        entry.fill = [=] { detail::tabulate<Rank>(contents, valueAt); };
    }

    /// Likewise for contents that are not made element by element: `write` is given the whole array, on the host.
    template <class T, std::size_t Rank, class Function>
    void fillWhole(const Operand<T, Rank, Memory>& operand, Function write)
    {
        detail::Operand& entry = at(operand.operandIndex);
        const auto contents = view<std::remove_const_t<T>, Rank>(operand.operandIndex, entry.memory.original);
        entry.fill = [=] { write(contents); };
    }

    /// The threads that will run it. Ask this and not `Space()`, which from Kokkos 5.1 aborts while a kernel is
    /// described without its device. It is then 1.
    int concurrency() const { return Kokkos::is_initialized() ? Space().concurrency() : 1; }

    /// An array on the device that is never transferred or verified. Its contents start undefined.
    template <class T, class... Extents>
    Array<T, sizeof...(Extents), Memory> temporary(Extents... extents)
    {
        const std::array<std::int64_t, sizeof...(Extents)> shape{static_cast<std::int64_t>(extents)...};
        const double bytes = (static_cast<double>(extents) * ... * sizeof(T));
        scratch(bytes);
        void* data = nullptr;
        if (hasMemory() && bytes > 0) {
            data = Kokkos::kokkos_malloc<Memory>("temporary", static_cast<std::size_t>(bytes));
            declared().temporaries.emplace_back(data, [](void* held) { Kokkos::kokkos_free<Memory>(held); });
        }
        return detail::wrap<T, sizeof...(Extents), Memory>(data, shape.data());
    }

    /// On the host, a read operand as it is before a call.
    template <class T, std::size_t Rank>
    Array<const T, Rank> original(const Operand<T, Rank, Memory>& operand) const
    {
        return view<const T, Rank>(operand.operandIndex, at(operand.operandIndex).memory.original);
    }

    /// On the host, a written operand as it is after a call: for `check`.
    template <class T, std::size_t Rank>
    Array<const T, Rank> result(const Operand<T, Rank, Memory>& operand) const
    {
        return view<const T, Rank>(operand.operandIndex, at(operand.operandIndex).memory.result);
    }

    /// Compares every element of an output with `expectedAt(i, j, ...)`.
    template <class T, std::size_t Rank, class Function>
    void verify(const Operand<T, Rank, Memory>& operand, Function expectedAt)
    {
        const Array<double, Rank> values = expected(operand);
        reference([=] { detail::tabulate<Rank>(values, expectedAt); });
    }

    /// For a reference that is computed whole: the array to write an output's right values to, in `reference`.
    template <class T, std::size_t Rank>
    Array<double, Rank> expected(const Operand<T, Rank, Memory>& operand)
    {
        static_assert(!std::is_const_v<T>, "only a written operand is verified");
        detail::Operand& entry = at(operand.operandIndex);
        entry.layout.hasReference = 1;
        return view<double, Rank>(operand.operandIndex, entry.memory.expected);
    }

    /// For a reference that is too large to keep. `compute` runs in every trial, and passes each element of these
    /// outputs to its argument once, in parts of any length. They are held to the same tolerance as with `verify`.
    template <class... Outputs>
    void verifyInParts(std::function<void(const ComparePart&)> compute, const Outputs&... outputs)
    {
        static_assert((!std::is_const_v<typename Outputs::value_type> && ...), "only a written operand is verified");
        declared().verifiedInParts = {outputs.operandIndex...};
        declared().referenceInParts = std::move(compute);
    }

    /// Shows the middle slice of an output in the trial inspector.
    template <class T>
    void show(const Operand<T, 3, Memory>& operand)
    {
        static_assert(!std::is_const_v<T>, "only a written operand is shown");
        at(operand.operandIndex).layout.shown = 1;
    }

private:
    detail::Operand& at(std::size_t index) const { return declared().operands[index]; }

    template <class T, std::size_t Rank, class Where = Kokkos::HostSpace>
    Array<T, Rank, Where> view(std::size_t index, void* data) const
    {
        return detail::wrap<T, Rank, Where>(data, at(index).layout.extents);
    }
};

/// An operand that is uploaded.
template <class T, class Space, class... Extents>
auto input(Kernel<Space>& kernel, const std::string& name, Extents... extents)
{
    return kernel.template operand<const T>(name, BREAKEVEN_READ, extents...);
}

/// An operand that is downloaded. It starts as NaN, so that an element that was skipped is noticed.
template <class T, class Space, class... Extents>
auto output(Kernel<Space>& kernel, const std::string& name, Extents... extents)
{
    return kernel.template operand<T>(name, BREAKEVEN_WRITE, extents...);
}

/// An operand that is changed in place. It is reset before each sample.
template <class T, class Space, class... Extents>
auto inout(Kernel<Space>& kernel, const std::string& name, Extents... extents)
{
    return kernel.template operand<T>(name, BREAKEVEN_READ_WRITE, extents...);
}

template <class T, class Space, class... Extents>
auto temporary(Kernel<Space>& kernel, Extents... extents)
{
    return kernel.template temporary<T>(extents...);
}

} // namespace breakeven
