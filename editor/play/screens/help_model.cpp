#include "editor/play/screens/help_model.h"

#include <QTextDocument>

#include "editor/kit/article_text.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"

namespace hexmarch::play {

void HelpModel::attach() {
    articles_ = encyclopedia(rules());
    find({});
    open(controller().topic());
    connect(&controller(), &PlayController::topicAsked, this,
            [this] { open(controller().topic()); });
}

void HelpModel::open(const QString& link) {
    const auto found =
        std::ranges::find(articles_, link.section("help:", -1).toStdString(), &Article::key);
    if (found == articles_.end()) return;
    open_ = &*found;
    refresh();
}

void HelpModel::find(const QString& query) {
    query_ = query;
    const std::vector<const Article*> matches = search(articles_, query.toStdString());
    open_ = matches.empty() ? nullptr : matches.front();
    refresh();
}

Field HelpModel::query() {
    constexpr int longest_query = 100;
    return textField({.name = "help_search", .title = tr("Search"), .detail = tr("Search")}, query_,
                     longest_query, [this](const QString& typed) { find(typed); });
}

Listing HelpModel::contents() {
    constexpr std::size_t most_matches = 60;
    const bool browsing = query_.trimmed().isEmpty();
    Faces faces;
    std::string_view section;
    for (const Article* each : search(articles_, query_.toStdString())) {
        const Callback show = [this, key = qs(each->key)] { open(key); };
        if (browsing && std::exchange(section, each->section) != each->section) {
            faces.push_back(
                {.name = "section", .title = qs(section), .mood = Mood::heading, .action = show});
        }
        if (browsing ? !open_ || each->section != open_->section : faces.size() == most_matches)
            continue;
        faces.push_back({.name = "article",
                         .icon = hexmarch::iconName(each->icon),
                         .title = qs(each->title),
                         .mood = chosenIf(each == open_),
                         .action = show});
    }
    return listed(faces);
}

Face HelpModel::article() const {
    if (!open_)
        return {.title = tr("Nothing found"), .detail = tr("No entry holds all of those words.")};
    QTextDocument page;
    setArticleText(page, qs(open_->body));
    // Without the document's own head, the text takes the font of its label.
    const QString body = page.toHtml().section("<body", 1).section('>', 1);
    return {.icon = hexmarch::iconName(open_->icon), .title = qs(open_->title), .detail = body};
}

}  // namespace hexmarch::play
