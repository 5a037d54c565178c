#include "editor/design/dialogs/regenerate.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/world_widgets.h"

namespace hexmarch {

RegenerateDialog::RegenerateDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      workspace_(workspace),
      tiles_(workspace.selection().tiles()),
      variation_(rangeBox("variation", {1, 9999}, 1)),
      status_(makeLabel()) {
    using worldgen::Part;
    setWindowTitle(tr("Regenerate"));
    const bool everywhere = tiles_.size() < 2;
    const auto all = workspace.state().grid().tiles();
    if (everywhere) tiles_.assign(all.begin(), all.end());
    auto* rows = new QFormLayout(this);
    rows->addRow(makeLabel(everywhere ? tr("On the whole map, as no region is selected:")
                                      : tr("In the %1 selected tiles:").arg(tiles_.size())));
    const QStringList names{tr("Coasts"),  tr("Hills and mountains"),        tr("Rivers"),
                            tr("Terrain"), tr("Forests and other features"), tr("Resources")};
    for (const Part part : enum_values<Part>) {
        auto* box = parts_.emplace_back(new QCheckBox(names.at(static_cast<int>(part))));
        box->setChecked(part == Part::features || part == Part::resources);
        connect(box, &QCheckBox::toggled, this, &RegenerateDialog::generate);
        rows->addRow(box);
    }
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    QPushButton* another = buttons->addButton(tr("Another"), QDialogButtonBox::ActionRole);
    apply_ = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    for (auto* button : buttons->findChildren<QPushButton*>()) button->setAutoDefault(false);
    apply_->setDefault(true);
    status_->setObjectName("status");
    status_->setAlignment(Qt::AlignTop);
    status_->setMinimumHeight(4 * fontMetrics().height());
    rows->addRow(tr("Variation"), variation_);
    rows->addRow(status_);
    rows->addRow(buttons);
    // Place the dialog over the tools, where it does not hide the map.
    if (parent) move(parent->mapToGlobal(QPoint(4, 6 * fontMetrics().height())));

    onNewValue(variation_, this, &RegenerateDialog::generate);
    connect(another, &QPushButton::clicked, variation_, &QSpinBox::stepUp);
    generate();
}

void RegenerateDialog::generate() {
    apply_->setEnabled(false);
    status_->setText(tr("Generating…"));
    const GameState& state = workspace_.state();
    worldgen::Regenerate request{
        tiles_, {}, worldgen::seed_after(state.header.seed, variation_->value())};
    for (const worldgen::Part part : enum_values<worldgen::Part>) {
        request.parts.set(part, parts_[index_of(part)]->isChecked());
    }
    job_.start(
        [this, state, request](const std::stop_token& stop, const BackgroundJob::Post& post) {
            post([this, made = edit_for(state, request, stop)] { showResult(made); });
        });
}

void RegenerateDialog::showResult(const Result<edit::SetLand>& made) {
    const Result<Edited> after = made ? apply_edit(workspace_.state(), *made) : failure(made);
    workspace_.proposal().setOutcome(after ? std::optional(*after) : std::nullopt);
    if (!after) return status_->setText(sentence(after.error()));
    made_ = *made;
    status_->setText(tr("Changes %1 and %2. %3")
                         .arg(qs(counted(std::ssize(made_.tiles), "tile")),
                              qs(counted(std::ssize(made_.rivers), "river edge")),
                              removalForecast(after->removed)));
    apply_->setEnabled(!made_.tiles.empty() || !made_.rivers.empty());
}

void RegenerateDialog::done(int result) {
    job_.stop();
    if (result == Accepted) {
        workspace_.apply(tr("Regenerate %1").arg(qs(counted(std::ssize(tiles_), "tile"))), {made_});
    }
    workspace_.proposal().setOutcome({});
    QDialog::done(result);
}

}  // namespace hexmarch
