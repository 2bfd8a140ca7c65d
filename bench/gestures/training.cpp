#include "bench/gestures/training.hpp"

namespace umwelt::bench {
namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

constexpr int batch = 128;
constexpr float first_rate = 0.004f;
/// Noise on each sign, against its spread, keeps the network from leaning on any one.
constexpr float blur = 0.15f;

/// A layer with its biases as a last column, and Adam's running means.
struct Learner {
  MatrixXf weights;
  MatrixXf gradient;
  MatrixXf squares;

  Learner(int outputs, int inputs, Random& random)
      : weights(outputs, inputs + 1),
        gradient(MatrixXf::Zero(outputs, inputs + 1)),
        squares(MatrixXf::Constant(outputs, inputs + 1, 1e-4f)) {
    for (float& weight : weights.reshaped())
      weight = random.normal() / std::sqrt(static_cast<float>(inputs));
  }

  void learn(const MatrixXf& slope, float rate, float forgetting) {
    // The constants keep both out of the slow range of the smallest floats.
    gradient = 0.9f * gradient.array() + 0.1f * slope.array() + 1e-12f;
    squares = 0.995f * squares.array() + 0.005f * slope.array().square() + 1e-14f;
    weights = weights.array() * (1 - rate * forgetting) -
              rate * gradient.array() / squares.array().sqrt();
  }
};

/// Turns the last layer's outputs into the slope of the loss.
void mark(MatrixXf& outputs, const std::array<const Lesson*, batch>& lessons,
          const Syllabus& syllabus) {
  for (int i = 0; i < batch; ++i) {
    auto scores = outputs.col(i).head(syllabus.answers);
    scores = odds_of(scores).cwiseMax(1e-9f);
    scores[lessons[i]->answer] -= 1;
    if (!syllabus.has_way) continue;
    auto way = outputs.col(i).tail<3>();
    way = (way - lessons[i]->way) * (lessons[i]->answer > 0 ? 2.0f : 0.0f);
  }
  outputs /= batch;
}

}  // namespace

Network train(const std::vector<const Lesson*>& lessons, const Syllabus& syllabus, Random random) {
  const auto inputs = static_cast<int>(lessons.front()->signs.size());
  Eigen::VectorXd sum = Eigen::VectorXd::Zero(inputs);
  Eigen::VectorXd squares = sum;
  for (const Lesson* lesson : lessons) {
    sum += lesson->signs.cast<double>();
    squares += lesson->signs.cast<double>().cwiseAbs2();
  }
  const VectorXf mean = (sum / lessons.size()).cast<float>();
  const VectorXf gain = ((squares / lessons.size()).cast<float>() - mean.cwiseAbs2())
                            .cwiseMax(0.0025f)
                            .cwiseSqrt()
                            .cwiseInverse();

  const std::array sizes{inputs, syllabus.widths[0], syllabus.widths[1],
                         syllabus.answers + (syllabus.has_way ? 3 : 0)};
  std::vector<Learner> layers;
  std::array<MatrixXf, 3> fed;  ///< Into each layer, over a row of ones.
  for (int i = 0; i < 3; ++i) {
    layers.emplace_back(sizes[i + 1], sizes[i], random);
    fed[i].setOnes(sizes[i] + 1, batch);
  }
  VectorXf noise(1 << 16);
  for (float& value : noise) value = blur * random.normal();

  for (int step = 0; step < syllabus.steps; ++step) {
    std::array<const Lesson*, batch> drawn{};
    for (int i = 0; i < batch; ++i) {
      drawn[i] = lessons[random.next() % lessons.size()];
      const auto offset = static_cast<int>(random.next() % (noise.size() - inputs));
      fed[0].col(i).head(inputs) =
          (drawn[i]->signs - mean).cwiseProduct(gain) + noise.segment(offset, inputs);
    }
    for (int i = 1; i < 3; ++i)
      fed[i].topRows(sizes[i]) = (layers[i - 1].weights * fed[i - 1]).cwiseMax(0);
    MatrixXf slope = layers[2].weights * fed[2];
    mark(slope, drawn, syllabus);
    const float rate =
        first_rate * (1 - static_cast<float>(step) / static_cast<float>(syllabus.steps));
    for (int i = 2; i >= 0; --i) {
      const MatrixXf of_weights = slope * fed[i].transpose();
      if (i > 0) {
        const MatrixXf back = layers[i].weights.leftCols(sizes[i]).transpose() * slope;
        slope = back.cwiseProduct((fed[i].topRows(sizes[i]) * 1e20f).cwiseMin(1));
      }
      layers[i].learn(of_weights, rate, syllabus.forgetting);
    }
  }

  Network network;
  for (int i = 0; i < 3; ++i)
    network.layers.push_back(
        {layers[i].weights.leftCols(sizes[i]), layers[i].weights.rightCols(1)});
  Network::Layer& first = network.layers.front();
  first.weights = first.weights * gain.asDiagonal();
  first.biases -= first.weights * mean;
  return network;
}

}  // namespace umwelt::bench
