#pragma once

#include "Protocol.h"

#include <fstream>

namespace breakeven::worker {

/// The other worker of a plan that uses the CPU and a GPU: two named pipes of JSON lines. The CPU's worker leads.
class Partner
{
public:
    /// Waits until the other has opened them too.
    Partner(const std::string& orders, const std::string& answers, bool leads);

    void send(const Json& line);
    /// Null once the other has closed its end.
    Json receive();
    /// Throws if the other has ended.
    Json awaitAnswer();
    Json ask(const Json& order);

private:
    std::ifstream m_input;
    std::ofstream m_output;
};

} // namespace breakeven::worker
