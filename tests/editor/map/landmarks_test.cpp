#include "editor/map/steps.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::scene;
using namespace hexmarch::test;

namespace {

/// The solids that a tile's natural wonder and improvement are drawn with.
std::vector<Vec3> solids_on(const Board& board, Detail detail) {
    Landscape land;
    land.update(board.state, {});
    const Patch patch(land, {1, 1});
    Canvas canvas{.detail = detail};
    draw_natural_wonder(canvas, patch);
    draw_plants(canvas, patch);
    draw_works(canvas, patch);
    std::vector<Vec3> points;
    points.reserve(canvas.props.vertices.size());
    for (const Vertex& vertex : canvas.props.vertices)
        points.push_back(vertex.position - lifted(patch.centre, 0));
    return points;
}

bool keeps_to_its_tile(Vec3 point) {
    return flattened(point).length() < 1.02F && point.y() < highest_ground;
}

class LandmarksTest : public QObject {
    Q_OBJECT

private slots:
    void each_natural_wonder_has_a_model_of_its_own_that_shows_from_afar() {
        std::vector<std::vector<Vec3>> seen;
        Board board = Board::meadow(3, 3);
        for (const FeatureId id : board.rules().features.ids()) {
            if (!board.rules()[id].wonder) continue;
            board.state.map.feature.set(board.at(1, 1), id);
            const std::vector<Vec3> solids = solids_on(board, Detail::close);
            const char* key = board.rules()[id].key.c_str();
            QVERIFY2(solids.size() > 200 && std::ranges::count(seen, solids) == 0, key);
            QVERIFY2(std::ranges::all_of(solids, keeps_to_its_tile), key);
            QVERIFY2(solids_on(board, Detail::middle) == solids, key);
            seen.push_back(solids);
        }
        QCOMPARE(seen.size(), enum_values<NaturalModel>.size());
    }

    void each_rare_improvement_has_a_model_of_its_own() {
        std::vector<std::vector<Vec3>> seen;
        for (const char* key : {"fort", "ruins", "academy", "manufactory", "customs_house",
                                "holy_site", "citadel", "terraces", "stepwell"}) {
            Board board = Board::meadow(3, 3);
            board.improve(key, 1, 1);
            const std::vector<Vec3> solids = solids_on(board, Detail::close);
            QVERIFY2(solids.size() > 100 && std::ranges::count(seen, solids) == 0, key);
            QVERIFY2(std::ranges::all_of(solids, keeps_to_its_tile), key);
            QVERIFY2(!solids_on(board, Detail::middle).empty(), key);
            seen.push_back(solids);
        }
    }

    void clearing_a_forest_fells_trees_and_raises_no_building() {
        Board board = Board::meadow(3, 3);
        board.state.map.feature.set(board.at(1, 1), board.id<FeatureId>("forest"));
        const std::vector<Vec3> trees = solids_on(board, Detail::close);
        board.state.map.project.set(board.at(1, 1), board.id<ImprovementId>("clearing"));
        const std::vector<Vec3> felled = solids_on(board, Detail::close);
        const auto stands_in_the_middle = [](Vec3 point) {
            return flattened(point).length() < 0.35F && point.y() > 0.25F;
        };
        QVERIFY(std::ranges::any_of(trees, stands_in_the_middle));
        QVERIFY(std::ranges::none_of(felled, stands_in_the_middle));
    }
};

}  // namespace

HEXMARCH_SUITE(LandmarksTest);
#include "landmarks_test.moc"
