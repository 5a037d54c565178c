#include "editor/design/rules/entry_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

#include "editor/design/rules/effect_choices.h"
#include "editor/design/rules/entry_hints.h"
#include "editor/design/rules/model/phrases.h"
#include "editor/design/rules/record_form.h"
#include "editor/kit/look.h"
#include "editor/map/portrait.h"
#include "editor/workspace/workspace.h"

namespace hexmarch::rules_editor {
namespace {

constexpr QSize portrait_size{200, 170};

/// Null for an entry that has no model.
QImage portraitOfEntry(const RulesetPtr& rules, const EntryRef& entry, QSize size) {
    if (entry.table == "units") return portraitOf(rules, rules->units.find(entry.id), size);
    if (entry.table == "features" || entry.table == "natural_wonders")
        return portraitOf(rules, rules->features.find(entry.id), size);
    if (entry.table == "buildings" || entry.table == "wonders")
        return portraitOf(rules, rules->buildings.find(entry.id), size);
    if (entry.table != "improvements") return {};
    return portraitOf(rules, rules->improvements.find(entry.id), size);
}

}  // namespace

QString namesOf(const std::vector<WaitingChange>& changes) {
    QStringList names;
    for (const WaitingChange& change : changes) names << change.name;
    return names.join(", ");
}

EntryPage::EntryPage(Workspace& workspace)
    : workspace_(workspace),
      refusal_(makeLabel()),
      remark_(makeLabel({}, Tone::dim)),
      banner_(makeBanner()),
      stack_(new QStackedWidget) {
    setObjectName("entry");
    remark_->setObjectName("remark");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(banner_);
    column->addWidget(remark_);
    column->addWidget(stack_, 1);
    connect(&workspace.document(), &Document::replaced, this, [this] { drafts_.clear(); });
}

QWidget* EntryPage::makeBanner() {
    auto* banner = new QFrame;
    banner->setProperty("banner", true);
    refusal_->setObjectName("refusal");
    auto* again = new QPushButton(tr("Try again"));
    again->setObjectName("try_again");
    again->setToolTip(tr("For when you have mended the other entry that stood in the way"));
    auto* discard = new QPushButton(tr("Discard"));
    discard->setObjectName("discard");
    auto* row = new QHBoxLayout(banner);
    row->addWidget(refusal_, 1);
    row->addWidget(again);
    row->addWidget(discard);
    connect(discard, &QPushButton::clicked, this, &EntryPage::discardDraft);
    connect(again, &QPushButton::clicked, this, [this] {
        if (!hasDraft()) return;
        const Draft draft = drafts_.at(entry_);
        submit(draft.changes, draft.label);
    });
    return banner;
}

const EntryPage::Sheet& EntryPage::sheet() {
    const RuleFields& fields = fieldsOfEntry(entry_);
    Sheet& sheet = sheets_[&fields];
    if (sheet.form) return sheet;
    const auto take = [this](const Value& record, const FormRow& row) {
        const Ruleset& rules = *workspace_.document().state().rules;
        if (const std::optional<EntryLine> line = lineOf(rules, entry_)) {
            submit(patch_between(statedEntry(rules, entry_), record),
                   line->name + ": " + row.field->label);
        }
    };
    const FormSections sections =
        entry_.isConstants() ? partSections(fields) : entrySections(fields);
    sheet = {new QScrollArea, new RecordForm(sections, Omit::nulls, take), new QLabel};
    sheet.portrait->setObjectName("portrait");
    sheet.form->addBesideFirstSection(sheet.portrait);
    sheet.area->setFrameShape(QFrame::NoFrame);
    sheet.area->setWidgetResizable(true);
    sheet.area->setWidget(sheet.form);
    stack_->addWidget(sheet.area);
    return sheet;
}

void EntryPage::display(const EntryRef& entry) {
    entry_ = entry;
    const RulesetPtr& rules = workspace_.document().state().rules;
    Value record = statedEntry(*rules, entry);
    banner_->setVisible(hasDraft());
    if (hasDraft()) {
        record.merge(drafts_.at(entry).changes);
        refusal_->setText(tr("Not applied yet. %1.\nYour changes wait in the form, and apply as "
                             "soon as they fit.")
                              .arg(drafts_.at(entry).refusal));
    }
    remark_->setText(remarkOn(*rules, entry));
    remark_->setVisible(!remark_->text().isEmpty());

    const Sheet& shown = sheet();
    shown.form->display({rules, holder_in(entry.table), spanIn(entry.table)}, record,
                        [&](Field& field) { return refineEntryField(field, *rules, entry); });
    QImage portrait = portraitOfEntry(rules, entry, portrait_size * devicePixelRatioF());
    portrait.setDevicePixelRatio(devicePixelRatioF());
    shown.portrait->setPixmap(QPixmap::fromImage(portrait));
    shown.portrait->setVisible(!portrait.isNull());
    stack_->setCurrentWidget(shown.area);
}

void EntryPage::discardDraft() {
    drafts_.erase(entry_);
    emit draftChanged();
}

std::vector<WaitingChange> EntryPage::waiting() const {
    std::vector<WaitingChange> changes;
    for (const auto& [entry, draft] : drafts_) {
        if (const auto line = lineOf(*workspace_.document().state().rules, entry))
            changes.push_back({entry, line->name, draft.refusal});
    }
    return changes;
}

Result<> EntryPage::apply(const Value& changes, const QString& label) {
    const Value* name = changes.find("name");
    if (name && textOf(*name).trimmed().isEmpty()) return refuse("it needs a name");
    if (changes == Value::object()) return {};
    return workspace_.apply(label, {edit::PatchRules{patchOfEntry(entry_, changes)}});
}

void EntryPage::submit(const Value& changes, const QString& label) {
    const auto earlier = drafts_.extract(entry_);
    if (const Result<> applied = apply(changes, label); !applied) {
        Draft draft{changes, label,
                    refusalPhrase(*workspace_.document().state().rules, applied.error())};
        if (earlier) {
            // A sound change is not held up by one that waits.
            Value latest = changes;
            for (const auto& [key, value] : *earlier.mapped().changes.as<Value::Object>()) {
                if (latest.find(key) && latest[key] == value) latest.erase(key);
            }
            if (latest != Value::object() && apply(latest, label)) {
                for (const Value::Member& done : *latest.as<Value::Object>())
                    draft.changes.erase(done.key);
                draft.label = earlier.mapped().label;
            }
        }
        drafts_[entry_] = std::move(draft);
    }
    emit draftChanged();
}

}  // namespace hexmarch::rules_editor
