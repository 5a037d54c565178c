#include "editor/play/screens/help.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {

class HelpScreen : public QWidget {
public:
    explicit HelpScreen(const Ruleset& rules)
        : articles_(encyclopedia(rules)),
          query_(new QLineEdit),
          index_(new QTreeWidget),
          icon_(new QLabel),
          title_(titleLabel({}, 16)),
          page_(new QTextBrowser) {
        setObjectName("help_screen");
        query_->setObjectName("help_search");
        query_->setPlaceholderText(tr("Search"));
        query_->setClearButtonEnabled(true);
        index_->setObjectName("help_index");
        index_->setHeaderHidden(true);
        index_->setIndentation(14);
        icon_->setObjectName("help_icon");
        title_->setObjectName("help_title");
        page_->setObjectName("help_page");
        page_->setFrameShape(QFrame::NoFrame);
        page_->setOpenLinks(false);
        page_->setMaximumWidth(820);
        QFont larger = font();
        larger.setPointSizeF(larger.pointSizeF() * 1.15);
        page_->setFont(larger);
        page_->document()->setDocumentMargin(14);

        auto* layout = new QHBoxLayout(this);
        layout->setSpacing(14);
        QBoxLayout& left = addCrosswise(*layout, 1);
        left.addWidget(query_);
        left.addWidget(index_);
        QBoxLayout& right = addCrosswise(*layout, 4);
        QBoxLayout& head = addCrosswise(right);
        head.addWidget(icon_);
        head.addWidget(title_, 1);
        title_->setMinimumHeight(icon_size.height());
        right.addWidget(page_);
        setFocusProxy(query_);

        connect(query_, &QLineEdit::textChanged, this, &HelpScreen::list);
        connect(index_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            if (item) display(item->data(0, Qt::UserRole).toString());
        });
        connect(index_, &QTreeWidget::itemClicked, this,
                [](QTreeWidgetItem* item) { item->setExpanded(true); });
        connect(page_, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { display(link.path()); });
        list({});
    }

    void display(const QString& key) {
        const auto article = std::ranges::find(articles_, key.toStdString(), &Article::key);
        if (article == articles_.end()) return;
        shown_ = key;
        title_->setText(qs(article->title));
        icon_->setPixmap(
            icon(hexmarch::iconName(article->icon)).pixmap(icon_size, devicePixelRatioF()));
        icon_->setHidden(!article->icon);
        page_->setMarkdown(qs(article->body));
        // Markdown cannot style tables, so format them here.
        for (QTextFrame* frame : page_->document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (!table) continue;
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colors::line);
            format.setCellPadding(4);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }

    void showRules(const Ruleset& rules) {
        const QString shown = shown_;
        const int scrolled = page_->verticalScrollBar()->value();
        articles_ = encyclopedia(rules);
        list(query_->text());
        for (QTreeWidgetItemIterator item(index_); *item; ++item) {
            if ((*item)->data(0, Qt::UserRole) == shown) index_->setCurrentItem(*item);
        }
        display(shown);
        if (shown_ == shown) page_->verticalScrollBar()->setValue(scrolled);
    }

private:
    static constexpr QSize icon_size{44, 44};

    /// Lists the articles by section or, given a query, in one list with the best match first.
    void list(const QString& query) {
        index_->clear();
        const bool all = query.trimmed().isEmpty();
        index_->setRootIsDecorated(all);
        QTreeWidgetItem* parent = index_->invisibleRootItem();
        for (const Article* article : search(articles_, query.toStdString())) {
            if (all && parent->text(0) != qs(article->section)) {
                parent = new QTreeWidgetItem(index_, {qs(article->section)});
            }
            auto* item = new QTreeWidgetItem(parent, {qs(article->title)});
            item->setData(0, Qt::UserRole, qs(article->key));
        }
        if (QTreeWidgetItem* first = index_->topLevelItem(0)) {
            index_->setCurrentItem(all ? first->child(0) : first);
        } else {
            shown_.clear();
            icon_->hide();
            title_->setText(tr("Nothing found"));
            page_->setPlainText(tr("No entry holds all of those words."));
        }
    }

    std::vector<Article> articles_;
    QString shown_;  ///< The key of the open article.
    QLineEdit* query_;
    QTreeWidget* index_;
    QLabel* icon_;
    QLabel* title_;
    QTextBrowser* page_;
};

QWidget* makeHelpScreen(PlayController& controller) {
    auto* screen = new HelpScreen(controller.rules());
    const auto follow = [screen, &controller] { screen->display(controller.topic()); };
    QObject::connect(&controller, &PlayController::topicAsked, screen, follow);
    follow();
    return screen;
}

HelpWindow::HelpWindow(QWidget& parent, RulesetPtr rules)
    : QDialog(&parent), rules_(std::move(rules)), screen_(new HelpScreen(*rules_)) {
    setObjectName("help_window");
    setWindowTitle(tr("Rules of the game"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(screen_);
    resize(1040, 620);
}

void HelpWindow::follow(const RulesetPtr& rules) {
    if (std::exchange(rules_, rules) != rules) screen_->showRules(*rules_);
}

}  // namespace hexmarch::play
