#include "editor/sandbox/experiments/game_words.h"

#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QString treatmentInWords(const experiments::Outline& outline, const experiments::GameResult& game) {
    if (game.treatment.empty()) return {""};
    if (!outline.audited.empty())
        return QObject::tr("Deal %1").arg(outline.place_of_seat(game.treated) + 1);
    const auto seat = static_cast<std::size_t>(game.treated);
    return QObject::tr("%1 for %2")
        .arg(qs(game.treatment), seat <= outline.sides.size() ? qs(outline.sides[seat - 1])
                                                              : QObject::tr("seat %1").arg(seat));
}

}  // namespace

QStringList gameHeadings() {
    return {QObject::tr("Variant"), QObject::tr("Seed"), QObject::tr("Rotation"),
            QObject::tr("Treatment")};
}

QVariantList gameCells(const experiments::Outline& outline, const experiments::GameResult& game) {
    return {qs(game.variant), qlonglong{game.seed}, game.rotation, treatmentInWords(outline, game)};
}

bool tellsGamesApart(const experiments::Outline& outline, GameColumn column) {
    switch (column) {
        case variant_column: return outline.variants.size() > 1;
        case rotation_column: return outline.rotations > 1;
        case treatment_column: return !outline.treatments.empty();
        case seed_column: break;
    }
    return true;
}

QString outcomeInWords(const experiments::GameResult& game) {
    if (!game.failure.empty()) return QObject::tr("Failed: %1").arg(qs(game.failure));
    if (game.first.empty()) return QObject::tr("Lost");
    if (game.firsts > 1) {
        const QString teams = qs(game.first);
        return game.winner.empty() ? QObject::tr("Tied: %1").arg(teams)
                                   : QObject::tr("Shared by %1: %2").arg(qs(game.victory), teams);
    }
    const QString team = titled(game.first);
    return game.winner.empty() ? QObject::tr("%1 ahead").arg(team)
                               : QObject::tr("%1 by %2").arg(team, qs(game.victory));
}

QString reopeningNote(const ShownRun& run, const QString& usual) {
    const QString build = qs(run.archive.outline.build_in_words());
    if (!run.design)
        return QObject::tr("Played by %1. This build cannot set these games up.").arg(build);
    if (run.design->outline().has_build_of(run.archive.outline)) return usual;
    return QObject::tr("Played by %1. Opened here, a game may go otherwise.").arg(build);
}

}  // namespace hexmarch
