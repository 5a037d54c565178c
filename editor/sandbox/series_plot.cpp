#include "editor/sandbox/series_plot.h"

#include "core/base/csv.h"
#include "core/base/text.h"
#include "core/sandbox/series.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

QList<QPointF> pointsOf(const Timeline& timeline, const SeriesLine& line) {
    QList<QPointF> points;
    for (std::size_t round = 0; round < line.values.size(); ++round) {
        points.append(QPointF(timeline.round(round).turn, line.values[round]));
    }
    return points;
}

QList<PlotLine> playerLines(const Workspace& workspace, std::string_view key) {
    const GameState& state = workspace.state();
    const Timeline& timeline = workspace.run()->timeline();
    QList<PlotLine> lines;
    for (const SeriesLine& line : series_of(timeline, key)) {
        if (line.player.empty()) {
            lines.append({{}, colors::accent, pointsOf(timeline, line), true});
        } else if (const PlayerId player = state.players.find(line.player)) {
            lines.append({nameOf(state, player), colorOf(state, player), pointsOf(timeline, line),
                          player == workspace.selection().player()});
        }
    }
    return lines;
}

QList<PlotLine> branchLines(const Workspace& workspace, std::string_view key) {
    constexpr std::array others{colors::cool, colors::danger, colors::text};
    const Sandbox& sandbox = workspace.run()->sandbox();
    const PlayerId player = workspace.selection().player();
    const std::string selected = player ? workspace.state().players[player].key : std::string();
    QList<PlotLine> lines;
    for (std::size_t i = 0; const Branch& branch : sandbox.branches()) {
        const bool shown = i == sandbox.current();
        const QColor color = shown ? colors::accent : others[i % others.size()];
        ++i;
        for (const SeriesLine& line : series_of(branch.timeline, key)) {
            if (!line.player.empty() && line.player != selected) continue;
            lines.append({qs(branch.name), color, pointsOf(branch.timeline, line), shown});
        }
    }
    return lines;
}

}  // namespace

QString seriesTitle(std::string_view key) {
    const QString name = titled(key);
    if (key == "diffusion") return QObject::tr("Diffusion, %");
    return counts_events(key) ? QObject::tr("%1, so far").arg(name) : name;
}

SeriesPlot::SeriesPlot(Workspace& workspace) : workspace_(workspace) {
    connect(this, &Plot::picked, this, [&workspace](double turn) {
        Run* run = workspace.run();
        const Moment moment = run->timeline().start_of_turn(qRound(turn));
        if (moment != run->sandbox().moment()) run->goTo(moment);
    });
}

void SeriesPlot::display(std::string_view key, bool by_branch) {
    const QList<PlotLine> fresh =
        by_branch ? branchLines(workspace_, key) : playerLines(workspace_, key);
    // Scrubbing moves only the cursor, which is far cheaper than a new chart.
    const auto same = [](const PlotLine& a, const PlotLine& b) {
        return std::tie(a.name, a.color, a.points, a.main) ==
               std::tie(b.name, b.color, b.points, b.main);
    };
    if (std::exchange(key_, key) != key || !std::ranges::equal(fresh, lines(), same)) {
        draw(tr("Turn"), seriesTitle(key), fresh);
    }
    mark(workspace_.state().header.turn);
}

std::string SeriesPlot::csv() const {
    std::string text = csv_row(Value::List{"turn", "line", key_});
    for (const PlotLine& line : lines()) {
        const std::string name = line.name.isEmpty() ? "world" : line.name.toStdString();
        for (const QPointF point : line.points) {
            text += csv_row(Value::List{qRound(point.x()), name, qRound(point.y())});
        }
    }
    return text;
}

}  // namespace hexmarch
