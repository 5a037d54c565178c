#include "editor/sandbox/plan_figures.h"

#include "core/ai/opinion.h"
#include "core/text/operation_words.h"
#include "core/text/story_words.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

std::vector<Figure> operationDetails(const GameState& state, const Operation& operation) {
    std::vector<Figure> rows;
    if (const std::string purpose = purpose_words(state, operation); !purpose.empty()) {
        rows.push_back({QObject::tr("Serves %1").arg(qs(purpose))});
    }
    rows.push_back({QObject::tr("Against %1")
                        .arg(operation.against ? nameOf(state, operation.against)
                                               : QObject::tr("whoever comes"))});
    rows.push_back({QObject::tr("Force: %1").arg(qs(force_words(state, operation)))});
    rows.push_back({QObject::tr("Strength wanted: %1").arg(operation.wanted)});
    if (operation.rally) {
        rows.push_back({QObject::tr("Rallies at %1").arg(qs(place_words(state, operation.rally)))});
    }
    rows.push_back({QObject::tr("Begun on turn %1").arg(operation.begun)});
    for (Figure& row : rows) row.dim = !operation.is_running();
    return rows;
}

Figure operationFigure(const GameState& state, PlayerId player, const Operation& operation,
                       OperationKey selected) {
    const OperationKey key{player, operation.id};
    std::string progress = stage_words(operation);
    if (operation.setback != Setback::none) {
        progress += fmt::format("{} {}", operation.is_running() ? ", but" : ":",
                                setback_words(operation.setback));
    }
    return {.label = qs(title_of(state, operation) + '\n' + progress),
            .rows = operationDetails(state, operation),
            .open = key == selected,
            .dim = !operation.is_running(),
            .subject = QVariant::fromValue(key)};
}

Figure termsFigure(const QString& label, int total, const std::vector<ScoreTerm>& terms) {
    Figure figure{.label = label, .value = QString::number(total), .open = true};
    for (const ScoreTerm& term : terms) {
        figure.rows.push_back({sentence(term.label), qs(fmt::format("{:+}", term.amount))});
    }
    return figure;
}

Figure opinionFigure(const GameState& state, const PlayerView& view, PlayerId rival) {
    const Opinion opinion = explain_opinion(view, rival);
    return {.label = QObject::tr("Opinion of %1").arg(nameOf(state, rival)),
            .value = QString::number(opinion.liking),
            .rows = {termsFigure(QObject::tr("Liking"), opinion.liking, opinion.liking_terms),
                     termsFigure(QObject::tr("Trust"), opinion.trust, opinion.trust_terms)},
            .color = colorOf(state, rival)};
}

Figure placeFigure(const std::string& text, Tile tile) {
    return {.label = sentence(text), .subject = QVariant::fromValue(tile)};
}

/// A heading with a line for each entry, and their number.
template <class Entry, class Describe>
Figure listFigure(const QString& heading, const std::vector<Entry>& entries, Describe describe) {
    Figure list{.label = heading, .value = QString::number(entries.size()), .dim = entries.empty()};
    for (const Entry& entry : entries) list.rows.push_back(describe(entry));
    return list;
}

}  // namespace

std::vector<Figure> operationFigures(const GameState& state, OperationKey selected) {
    std::vector<Figure> figures;
    for (const PlayerId player : state.players.ids()) {
        Figure list{.label = nameOf(state, player),
                    .open = true,
                    .strong = true,
                    .color = colorOf(state, player)};
        for (const bool running : {true, false}) {
            for (const Operation& operation : state.players[player].memory.operations) {
                if (operation.is_running() != running) continue;
                list.rows.push_back(operationFigure(state, player, operation, selected));
            }
        }
        if (!list.rows.empty()) figures.push_back(std::move(list));
    }
    if (figures.empty())
        figures.push_back({.label = QObject::tr("No player has an operation."), .dim = true});
    return figures;
}

std::vector<Figure> memoryFigures(const GameState& state, const PlayerView& view) {
    const AgentMemory& memory = view.me().memory;
    const auto sighted = [&](const auto& seen) {
        return placeFigure(sighting_words(state, seen) + "; " + age_words(state, seen.turn),
                           seen.at);
    };
    const auto incident = [&](const Incident& deed) {
        return Figure{qs(incident_words(state, deed) + "; " + age_words(state, deed.turn))};
    };
    const auto place = [&](Tile tile) { return placeFigure(place_words(state, tile), tile); };
    const auto region = [&](const ChartedRegion& charted) {
        Figure figure{qs(region_words(charted))};
        std::ranges::transform(charted.cities, std::back_inserter(figure.rows), place);
        return figure;
    };

    std::vector<Figure> figures;
    figures.push_back({.label = QObject::tr("What %1 remembers").arg(nameOf(state, view.player())),
                       .strong = true});
    if (view.player() != barbarians) {
        for (const PlayerId rival : view.rivals())
            figures.push_back(opinionFigure(state, view, rival));
    }
    figures.push_back(listFigure(QObject::tr("Incidents"), memory.incidents, incident));
    figures.push_back(listFigure(QObject::tr("Soldiers last seen"), memory.sightings, sighted));
    figures.push_back(listFigure(QObject::tr("Cities last seen"), memory.cities, sighted));
    figures.push_back(listFigure(QObject::tr("Chokepoints"), memory.chart.chokepoints, place));
    figures.push_back(listFigure(QObject::tr("Regions"), memory.chart.regions, region));
    return figures;
}

}  // namespace hexmarch
