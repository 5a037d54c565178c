#include "editor/shell/help_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeWidget>

#include "core/text/encyclopedia.h"
#include "editor/kit/article_text.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

class HelpBrowser : public QWidget {
public:
    explicit HelpBrowser(const Ruleset& rules)
        : articles_(encyclopedia(rules)),
          query_(new QLineEdit),
          index_(new QTreeWidget),
          icon_(new QLabel),
          title_(makeLabel()),
          page_(new QTextBrowser) {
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
        QFont heading = font();
        heading.setPointSize(16);
        heading.setBold(true);
        title_->setFont(heading);
        QFont larger = font();
        larger.setPointSizeF(larger.pointSizeF() * 1.15);
        page_->setFont(larger);
        page_->document()->setDocumentMargin(14);

        auto* layout = new QHBoxLayout(this);
        layout->setSpacing(14);
        auto* left = new QVBoxLayout;
        left->addWidget(query_);
        left->addWidget(index_);
        layout->addLayout(left, 1);
        auto* head = new QHBoxLayout;
        head->addWidget(icon_);
        head->addWidget(title_, 1);
        title_->setMinimumHeight(icon_size.height());
        auto* right = new QVBoxLayout;
        right->addLayout(head);
        right->addWidget(page_);
        layout->addLayout(right, 4);
        setFocusProxy(query_);

        connect(query_, &QLineEdit::textChanged, this, &HelpBrowser::list);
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
        icon_->setPixmap(icon(iconName(article->icon)).pixmap(icon_size, devicePixelRatioF()));
        icon_->setHidden(!article->icon);
        setArticleText(*page_->document(), qs(article->body));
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

HelpWindow::HelpWindow(QWidget& parent, RulesetPtr rules)
    : QDialog(&parent), rules_(std::move(rules)), browser_(new HelpBrowser(*rules_)) {
    setObjectName("help_window");
    setWindowTitle(tr("Rules of the game"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(browser_);
    resize(1040, 620);
}

void HelpWindow::follow(const RulesetPtr& rules) {
    if (std::exchange(rules_, rules) != rules) browser_->showRules(*rules_);
}

}  // namespace hexmarch
