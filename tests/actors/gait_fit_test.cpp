#include "bench/gait/fit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;

TEST_CASE("The walk matches people that it was not fitted to") {
  const auto mocap = test::data_file("people/mocap");
  if (!mocap) return;
  const std::vector<Cycle> walks = recorded_cycles(*mocap, "walk");
  const CurveErrors errors = errors_on_walkers_left_out(walks);
  CHECK(errors.hip < 7);
  CHECK(errors.knee < 7);
  CHECK(errors.ankle < 7);

  // The curves that ship are the ones that the tool gives.
  const GaitCurves fitted = fit_curves(walks);
  for (const float stage : {0.0f, 0.5f, 1.0f, 1.5f}) {
    CHECK(fitted_gaits().walk.at(Curve::knee, stage, 1.5f) ==
          Approx(fitted.at(Curve::knee, stage, 1.5f)).margin(0.005));
  }
}
