// The equations once more, in plain float64 on whole arrays. Nothing here is shared with the kernels but the problem:
// no padding, no tiles, and weights from their formulas instead of from tables.
#pragma once

#include "Medium.h"

namespace seismic {

enum class Form : std::uint8_t { Zhang, Fletcher };

/// The float64 arrays that each reference allocates.
constexpr int isoReferenceFields = 2;
constexpr int ttiReferenceFields = 9;

void isoReference(const Problem& problem, Values v, Values startU, double* u);
void ttiReference(const Problem& problem, Form form, const TiltedMedium& medium, Values startP, Values startQ,
                  double* p, double* q);

} // namespace seismic
