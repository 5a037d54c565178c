#include "editor/design/dialogs/new_world.h"

#include <QListWidget>
#include <QPushButton>

#include "core/base/platform/parallel.h"
#include "core/picture/map_picture.h"
#include "editor/design/dialogs/world_form.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/world_widgets.h"

namespace hexmarch {
namespace {

constexpr QSize thumbnail_size{288, 166};
constexpr int typing_pause_ms = 300;

}  // namespace

NewWorldDialog::NewWorldDialog(QWidget* parent, const RulesetPtr& rules)
    : QDialog(parent), form_(new WorldForm(rules)), list_(new QListWidget), status_(makeLabel()) {
    setWindowTitle(tr("New world"));
    status_->setObjectName("status");
    list_->setObjectName("candidates");
    list_->setAccessibleName(tr("Candidates"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setIconSize(thumbnail_size);
    list_->setSpacing(4);

    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    create_ = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    stop_ = buttons->addButton(tr("Stop"), QDialogButtonBox::ActionRole);
    QPushButton* more = buttons->addButton(tr("Next %1").arg(batch), QDialogButtonBox::ActionRole);
    for (auto* button : buttons->findChildren<QPushButton*>()) button->setAutoDefault(false);
    create_->setDefault(true);

    auto* layout = new QGridLayout(this);
    layout->addWidget(form_, 0, 0, 2, 1, Qt::AlignTop);
    layout->addWidget(list_, 0, 1, 1, 2);
    layout->addWidget(status_, 1, 1);
    layout->addWidget(buttons, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    form_->setFixedWidth(form_->sizeHint().width());
    fitToScreen(*this, {form_->width() + 990, 790});

    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &NewWorldDialog::generate);
    connect(form_, &WorldForm::changed, this, [this] {
        clear();
        pause_.start(typing_pause_ms);
    });
    connect(more, &QPushButton::clicked, this, [this] { form_->advanceSeed(batch); });
    connect(stop_, &QPushButton::clicked, this, &NewWorldDialog::stop);
    connect(list_, &QListWidget::itemSelectionChanged, this, &NewWorldDialog::showProgress);
    connect(list_, &QListWidget::itemDoubleClicked, create_, &QPushButton::click);
    connect(this, &QDialog::finished, this, &NewWorldDialog::stop);
    clear();
    pause_.start(0);
}

const GameState& NewWorldDialog::chosen() const {
    return worlds_[list_->row(list_->selectedItems().front())];
}

/// Shows an empty card for each world, so that the cards do not move as the worlds arrive.
void NewWorldDialog::clear() {
    job_.stop();
    list_->clear();
    worlds_.assign(batch, {});
    finished_ = 0;
    running_ = true;
    refusal_.clear();
    QPixmap blank(thumbnail_size);
    blank.fill(colors::raised);
    for (int index = 0; index < batch; ++index) {
        auto* card =
            new QListWidgetItem(blank, tr("Seed %1").arg(form_->settings().seed + index), list_);
        card->setFlags(Qt::NoItemFlags);
        card->setSizeHint(thumbnail_size + QSize(16, 3 * fontMetrics().lineSpacing() + 16));
    }
    showProgress();
}

void NewWorldDialog::generate() {
    const QSize pixels = thumbnail_size * devicePixelRatioF();
    job_.start(
        [this, pixels, rules = form_->rules(), settings = form_->settings(),
         options = form_->options()](const std::stop_token& stop, const BackgroundJob::Post& post) {
            const auto done = [&](int index, const Result<worldgen::Candidate>& world) {
                auto card = picture::Picture::filled(pixels.width(), pixels.height());
                if (world) {
                    const auto map = picture::thumbnail(world->state, card.width, card.height);
                    card.paste(map, (card.width - map.width) / 2, (card.height - map.height) / 2);
                }
                post([this, index, world, card] { add(index, world, card); });
            };
            worldgen::make_candidates(rules, settings, options, batch, usable_cores(), done, stop);
        });
}

void NewWorldDialog::stop() {
    pause_.stop();
    job_.stop();
    running_ = false;
    showProgress();
}

void NewWorldDialog::add(int index, const Result<worldgen::Candidate>& world,
                         const picture::Picture& thumbnail) {
    running_ = ++finished_ < batch;
    QListWidgetItem* card = list_->item(index);
    if (world) {
        worlds_[index] = world->state;
        QStringList lines;
        for (const std::string& line : world->summary()) lines << qs(line);
        QIcon untinted(toPixmap(thumbnail, devicePixelRatioF()));
        untinted.addPixmap(toPixmap(thumbnail, devicePixelRatioF()), QIcon::Selected);
        card->setIcon(untinted);
        card->setText(lines.join('\n'));
        card->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        if (list_->selectedItems().empty()) list_->setCurrentItem(card);
    } else {
        card->setText(tr("%1: not possible").arg(card->text()));
        refusal_ = sentence(world.error());
    }
    showProgress();
}

void NewWorldDialog::showProgress() {
    stop_->setEnabled(running_);
    create_->setEnabled(!list_->selectedItems().empty());
    status_->setText(!refusal_.isEmpty() ? refusal_
                     : running_          ? tr("Making worlds: %1 of %2").arg(finished_).arg(batch)
                     : finished_ < batch ? tr("Stopped after %1 of %2.").arg(finished_).arg(batch)
                                         : tr("Choose a world."));
}

}  // namespace hexmarch
