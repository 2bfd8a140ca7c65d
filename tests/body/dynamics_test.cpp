#include "tests/support/catch.hpp"
#include "tests/support/linkage_trial.hpp"

using namespace umwelt;
using namespace umwelt::dynamics;
using namespace umwelt::test;

TEST_CASE("An unpowered chain keeps its energy within 0.1 % for ten seconds") {
  const RandomLinkage chain(GENERATE(1U, 2U), 5, false);
  CHECK(energy_drift(chain.linkage, chain.state, 0.001) < 1e-3);
}

TEST_CASE("Inverse and then forward dynamics give the motion back, as Bullet's multibody does") {
  RandomLinkage tree(GENERATE(range(0U, 20U)), 12, true);
  const Loads loads = loads_for(tree.linkage, tree.state, tree.wanted);
  CHECK(difference(accelerate(tree.linkage, tree.state, loads), tree.wanted) < 1e-9);
  CHECK(difference(by_bullet(tree.linkage, tree.state, loads), tree.wanted) < 2e-3);

  tree.linkage.pinned = false;
  tree.wanted.root_mps2 = tree.any(5);
  CHECK(difference(
            accelerate(tree.linkage, tree.state, loads_for(tree.linkage, tree.state, tree.wanted)),
            tree.wanted) < 1e-9);
}

TEST_CASE("A blow on a free linkage adds just its impulse to the momentum") {
  RandomLinkage tree(GENERATE(range(0U, 10U)), 12, true);
  tree.linkage.pinned = false;
  const Vector before_ns = momentum_ns(tree.linkage, tree.state);
  const Vector impulse_ns = tree.any(20);
  strike(tree.linkage, tree.state, tree.random.next() % 12, tree.any(0.3), impulse_ns);
  CHECK((momentum_ns(tree.linkage, tree.state) - before_ns - impulse_ns).norm() < 1e-9);
}
