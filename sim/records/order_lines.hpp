#pragma once
#include <string>
#include <string_view>

#include "core/time.hpp"
#include "sim/orders.hpp"

// Orders as JSON. json_records.cpp, which has the parser, defines these.
namespace umwelt {

/// From the JSON of an intent, or `null`. Throws InputError, blaming `origin`.
Order parse_order(std::string actor, std::string_view intent, const Origin& origin);
/// A line of inputs.jsonl.
std::string order_line(Tick tick, const Order& order);

}  // namespace umwelt
