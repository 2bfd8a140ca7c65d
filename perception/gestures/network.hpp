#pragma once
#include <Eigen/Core>
#include <string>
#include <string_view>
#include <vector>

namespace umwelt {

/// What goes into a network, or comes out. It is never on the heap.
using Signs = Eigen::Matrix<float, Eigen::Dynamic, 1, Eigen::ColMajor, 96, 1>;

/// A small perceptron, with a ramp after each layer but the last.
struct Network {
  struct Layer {
    Eigen::MatrixXf weights;
    Eigen::VectorXf biases;
  };
  std::vector<Layer> layers;

  [[nodiscard]] Signs operator()(Signs signs) const;
};

/// Probabilities, from a network's scores.
Signs odds_of(const Signs& scores);

struct GestureNetworks {
  Network punch;  ///< Scores of no punch, straight, hook and uppercut; then the way left to go.
  Network kick;   ///< Of no kick and a kick; then likewise.
  Network hand;   ///< Of each `HandSign`.
};

/// Those of assets/data/gestures/networks.txt.
const GestureNetworks& fitted_networks();
/// For that file. Lines that begin with # may go before it.
std::string to_text(const GestureNetworks& networks);

}  // namespace umwelt
