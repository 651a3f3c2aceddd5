#include "Partner.h"

#include "Reading.h"

namespace breakeven::worker {

Partner::Partner(const std::string& orders, const std::string& answers, bool leads)
{
    if (!std::filesystem::is_fifo(orders) || !std::filesystem::is_fifo(answers))
        throw std::runtime_error("a partner's orders and answers go through named pipes");
    // In the same order at both ends, or each would wait for the other.
    leads ? m_output.open(orders) : m_input.open(orders);
    leads ? m_input.open(answers) : m_output.open(answers);
}

void Partner::send(const Json& line)
{
    m_output << line << '\n' << std::flush;
}

Json Partner::receive()
{
    std::string text;
    return std::getline(m_input, text) ? parseJson(text) : Json();
}

Json Partner::awaitAnswer()
{
    Json answer = receive();
    if (answer.is_null())
        throw std::runtime_error("the plan's other worker has ended");
    return answer;
}

Json Partner::ask(const Json& order)
{
    send(order);
    return awaitAnswer();
}

} // namespace breakeven::worker
