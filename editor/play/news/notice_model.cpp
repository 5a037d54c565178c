#include "editor/play/news/notice_model.h"

#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/news/topics.h"

namespace hexmarch::play {
namespace {

constexpr qsizetype lines_in_a_tip = 12;

Face defeatFace(bool resigned) {
    return {.name = "defeat",
            .icon = "attack",
            .title = resigned ? tr("You have resigned") : tr("You have been defeated"),
            .detail = resigned ? tr("The AI plays your side to the end.")
                               : tr("The news tells how. The others play on without you."),
            .mood = Mood::alert};
}

}  // namespace

Face NoticeModel::foldingHeading(const QString& name, const QString& title, bool& folded) {
    return {.name = name,
            .icon = folded ? "right" : "down",
            .title = title,
            .mood = Mood::chosen,
            .tip = folded ? tr("Click to unfold") : tr("Click to fold away"),
            .action = [this, &folded] {
                folded = !folded;
                refresh();
            }};
}

void NoticeModel::addOpenChoice(Faces& faces) {
    const std::vector<ChoiceLine>& choices = view().state().choices;
    if (!choices.empty() && !controller().storyShown().choice && controller().mayOrder()) {
        faces.push_back({.name = "open_choice",
                         .icon = "event",
                         .title = choices.size() == 1 ? tr("A choice waits")
                                                      : tr("%1 choices wait").arg(choices.size()),
                         .detail = qs(choices.front().title),
                         .mood = Mood::chosen,
                         .action = [this] { controller().raiseChoice(); }});
    }
}

void NoticeModel::addAims(Faces& faces) {
    Faces aims;
    for (const ObjectiveLine& line : view().objectives()) {
        if (line.status == ObjectiveStatus::open) aims.push_back(objectiveFace(controller(), line));
    }
    for (const Stake& stake : view().state().stakes) aims.push_back(stakeFace(stake));
    if (aims.empty()) return;
    faces.push_back(foldingHeading("fold_aims", tr("Objectives"), aims_folded_));
    if (!aims_folded_) std::ranges::move(aims, std::back_inserter(faces));
}

Face NoticeModel::groupFace(const Faces& items) {
    Face face = items.front();
    if (items.size() == 1) return face;
    QStringList all;
    for (const Face& item : items) all << item.detail;
    face.tip = all.mid(0, lines_in_a_tip).join('\n');
    face.detail += ' ' + tr("(and %1 more)").arg(items.size() - 1);
    face.action = [this, items] {
        const Face& next = items[visited_[items.front().name]++ % items.size()];
        if (next.action) next.action();
        controller().tell(next.detail);
    };
    return face;
}

void NoticeModel::addNews(Faces& faces) {
    // Bad news comes first, then good news, and within each the newest.
    std::vector<Faces> groups;
    QString title = tr("News of %1").arg(turnText(view(), view().turn()));
    for (const NewsItem& item : briefing().fresh_news() | std::views::reverse) {
        Face notice = noticeFace(controller(), item.event);
        if (item.event.turn < view().turn() - 1) {
            notice.detail = tr("On %1: %2").arg(turnText(view(), item.event.turn), notice.detail);
            title = tr("News since %1").arg(turnText(view(), item.event.turn));
        }
        const auto like = std::ranges::find_if(groups, [&](const Faces& group) {
            return group.front().name == notice.name && group.front().mood == notice.mood;
        });
        (like == groups.end() ? groups.emplace_back() : *like).push_back(notice);
    }
    if (groups.empty()) return;
    std::ranges::stable_sort(groups, {}, [](const Faces& group) {
        return std::pair(!group.front().alert(), !group.front().done());
    });
    Face& heading = faces.emplace_back(foldingHeading("fold_news", title, news_folded_));
    if (news_folded_) {
        heading.corner = QString::number(briefing().fresh);
        return;
    }
    for (const Faces& group : groups) faces.push_back(groupFace(group));
}

Listing NoticeModel::notices() {
    Faces faces;
    if (briefing().phase == Phase::defeated) faces.push_back(defeatFace(view().is_alive()));
    addOpenChoice(faces);
    addNews(faces);
    addAims(faces);
    return listed(faces);
}

}  // namespace hexmarch::play
