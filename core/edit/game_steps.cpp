#include "core/edit/steps.h"
#include "core/model/naming.h"

namespace hexmarch::edit {

Result<> carry_out(Edited& out, const SetHeader& edit) {
    Header& header = out.state.header;
    const Header old = std::exchange(header, edit.header);
    if (old.in_turn && header.in_turn && header.active != old.active) {
        header.in_turn = false;
        out.removed.push_back({"The begun turn of " + name_of(out.state, old.active)});
    }
    if (is_decided(old) && !is_decided(header) && header.victory) {
        header.victory.reset();
        for (const TeamId team : winners_of(old)) {
            out.removed.push_back({"Victory of " + name_of(out.state, team)});
        }
    }
    return {};
}

}  // namespace hexmarch::edit
