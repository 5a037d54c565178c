#pragma once

// The packs that the user has imported, saved or chosen. They are kept in the settings.

#include <QString>

#include "core/rules/pack.h"

namespace hexmarch {

struct KnownPack {
    QString path;
    PackLabel label;  ///< As it was when the pack was last read.
};

/// Those that are still on the disk, the last used first.
std::vector<KnownPack> knownPacks();
void rememberPack(const KnownPack& pack);

/// Where packs are written unless the user chooses another place.
QString usualPackFolder();

/// "War elephants 1.2"
QString packTitle(const PackLabel& label);

}  // namespace hexmarch
