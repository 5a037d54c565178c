#include "editor/sandbox/experiments/audit_part.h"

#include <QFormLayout>

#include "editor/kit/text.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

AuditPart::AuditPart(LabQuestion& question) : FormPart(question), kind_(choiceBox("audit_kind")) {
    for (const std::string_view kind : experiments::audited_kinds) {
        if (std::ranges::count(enum_names<experiments::EntryKind>, kind) > 0)
            kind_->addItem(titled(kind), qs(kind));
    }
    auto* rows = new QFormLayout(this);
    rows->addRow(tr("Rank the"), kind_);
    rows->addRow(makeLabel(tr("Each seed deals a few of them to the seats by lot, and each goes to "
                              "every seat once. They are ranked by the wins that they bring."),
                           Tone::dim));
    connect(kind_, &QComboBox::activated, this, [this] {
        this->question().audited = kind_->currentData().toString().toStdString();
        emit changed();
    });
}

void AuditPart::display(const GameState&) {
    kind_->setCurrentIndex(kind_->findData(qs(question().audited)));
}

}  // namespace hexmarch
