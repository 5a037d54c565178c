#include "editor/play/screens/help.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

#include "core/text/encyclopedia.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

class HelpScreen : public QWidget {
public:
    explicit HelpScreen(const Ruleset& rules)
        : articles_(encyclopedia(rules)),
          query_(new QLineEdit),
          index_(new QTreeWidget),
          title_(titleLabel({}, 16)),
          page_(new QTextBrowser) {
        setObjectName("help_screen");
        query_->setObjectName("help_search");
        query_->setPlaceholderText(tr("Search"));
        query_->setClearButtonEnabled(true);
        index_->setObjectName("help_index");
        index_->setHeaderHidden(true);
        index_->setIndentation(14);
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
        right.addWidget(title_);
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
        title_->setText(qs(article->title));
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

private:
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
            title_->setText(tr("Nothing found"));
            page_->setPlainText(tr("No entry holds all of those words."));
        }
    }

    std::vector<Article> articles_;
    QLineEdit* query_;
    QTreeWidget* index_;
    QLabel* title_;
    QTextBrowser* page_;
};

}  // namespace

QWidget* makeHelpScreen(PlayController& controller) {
    auto* screen = new HelpScreen(controller.rules());
    const auto follow = [screen, &controller] { screen->display(controller.topic()); };
    QObject::connect(&controller, &PlayController::topicAsked, screen, follow);
    follow();
    return screen;
}

QWidget* openHelpWindow(QWidget& parent, const Ruleset& rules) {
    auto* window = new QDialog(&parent);
    window->setObjectName("help_window");
    window->setWindowTitle(QDialog::tr("Rules of the game"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(window);
    layout->setContentsMargins({});
    layout->addWidget(new HelpScreen(rules));
    window->resize(1040, 620);
    window->show();
    return window;
}

}  // namespace hexmarch::play
