#pragma once

#include <breakeven/plugin.h>

#include <stdexcept>
#include <string>

namespace breakeven::worker {

/// Ends a request with a status other than ok.
struct Refusal : std::runtime_error
{
    Refusal(BreakevenStatus status, const std::string& message)
        : std::runtime_error(message)
        , status(status)
    {
    }

    BreakevenStatus status;
};

} // namespace breakeven::worker
