#include "perception/gestures/network.hpp"

#include <fmt/format.h>

#include <charconv>
#include <stdexcept>

#include "assets/embedded.hpp"

namespace umwelt {
namespace {

float take_number(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
  float number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) throw std::logic_error("the built-in gesture networks are damaged");
  text.remove_prefix(stop - text.data());
  return number;
}

Network take_network(std::string_view& text) {
  Network network;
  network.layers.resize(static_cast<std::size_t>(take_number(text)));
  for (auto& [weights, biases] : network.layers) {
    const auto outputs = static_cast<int>(take_number(text));
    weights.resize(outputs, static_cast<int>(take_number(text)));
    biases.resize(outputs);
    for (int row = 0; row < outputs; ++row) {
      biases[row] = take_number(text);
      for (float& weight : weights.row(row)) weight = take_number(text);
    }
  }
  return network;
}

}  // namespace

Signs Network::operator()(Signs signs) const {
  for (const Layer& layer : layers) {
    Signs next = layer.biases;
    next.noalias() += layer.weights * signs;
    signs = &layer == &layers.back() ? next : Signs(next.cwiseMax(0));
  }
  return signs;
}

Signs odds_of(const Signs& scores) {
  const Signs weights = (scores.array() - scores.maxCoeff()).exp();
  return weights / weights.sum();
}

const GestureNetworks& fitted_networks() {
  static const GestureNetworks networks = [] {
    std::string_view text = embedded("gestures/networks.txt");
    while (text.starts_with('#')) text.remove_prefix(text.find('\n') + 1);
    return GestureNetworks{take_network(text), take_network(text), take_network(text)};
  }();
  return networks;
}

std::string to_text(const GestureNetworks& networks) {
  std::string text;
  for (const Network* network : {&networks.punch, &networks.kick, &networks.hand}) {
    text += fmt::format("{}\n", network->layers.size());
    for (const auto& [weights, biases] : network->layers) {
      text += fmt::format("{} {}\n", weights.rows(), weights.cols());
      for (int row = 0; row < weights.rows(); ++row) {
        text += fmt::format("{:.4g}", biases[row]);
        for (const float weight : weights.row(row)) text += fmt::format(" {:.3f}", weight);
        text += '\n';
      }
    }
  }
  return text;
}

}  // namespace umwelt
