#include "editor/play/network/hosting_form.h"

#include "core/host/limits.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr int longest_address = 253;
constexpr int longest_invite = 2000;

Field ownNameField(const Callback& changed) {
    return textField({.name = "own_name", .title = tr("Your name"), .detail = tr("For the others")},
                     ownName(), hosting::limits::name_bytes / 3, [changed](const QString& name) {
                         setOwnName(name);
                         changed();
                     });
}

}  // namespace

Fields HostingForm::fields(Prompts& prompts, const Callback& changed) {
    const auto setting = [changed](auto& member) {
        return [changed, &member](const std::remove_reference_t<decltype(member)>& value) {
            member = value;
            changed();
        };
    };
    Faces timers;
    const auto add_timer = [&](const QString& title, int seconds) {
        timers.push_back({.name = "option",
                          .title = title,
                          .mood = chosenIf(seconds == timer),
                          .action = [set = setting(timer), seconds] { set(seconds); }});
    };
    add_timer(tr("No limit"), 0);
    for (const int minutes : {1, 2, 5, 15}) add_timer(qs(counted(minutes, "minute")), 60 * minutes);
    for (const int hours : {1, 24, 72}) add_timer(qs(counted(hours, "hour")), 3600 * hours);
    Fields all{cardField(headingFace(tr("Hosting"))), ownNameField(changed),
               prompts.choiceField({.name = "turn_timer", .title = tr("Time for a turn")}, timers),
               switchField({.name = "for_others", .title = tr("Other computers may connect")},
                           choices.for_others, setting(choices.for_others))};
    if (!choices.for_others) return all;
    all.push_back(textField(
        {.name = "public_address",
         .title = tr("Address"),
         .detail = tr("This computer's"),
         .tip = tr("What the invites call this computer. For players elsewhere, give your "
                   "router's public name or address, and forward the port.")},
        choices.public_name, longest_address,
        [set = setting(choices.public_name)](const QString& name) { set(name.trimmed()); }));
    all.push_back(
        numberField({.name = "port", .title = tr("Port"), .tip = tr("0 takes any free one")},
                    choices.port, {0, UINT16_MAX}, setting(choices.port)));
    return all;
}

void askForInvite(Prompts& prompts, const std::function<void(const hosting::Invite&)>& join) {
    const auto pasted = std::make_shared<QString>();
    const auto invite = [pasted] { return hosting::parse_invite(pasted->toStdString()); };
    const auto fields = [=, &prompts] {
        const Result<hosting::Invite> read = invite();
        return Fields{
            textField(
                {.name = "pasted_invite", .title = tr("Invite"), .detail = tr("Paste it here")},
                *pasted, longest_invite,
                [pasted, &prompts](const QString& text) {
                    *pasted = text;
                    prompts.refresh();
                }),
            ownNameField([&prompts] { prompts.refresh(); }),
            cardField(noteFace(read ? tr("A game at %1").arg(qs(read->address.text()))
                               : pasted->isEmpty() ? tr("The host sends you a line of text.")
                                                   : sentence(read.error()),
                               "verdict"))};
    };
    prompts.ask({.title = tr("Join a game"),
                 .fields = fields,
                 .verb = tr("Join"),
                 .ready = [invite] { return invite().has_value(); },
                 .agreed = [invite, join] { join(*invite()); }});
}

}  // namespace hexmarch::play
