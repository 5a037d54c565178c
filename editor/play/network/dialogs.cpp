#include "editor/play/network/dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "core/host/limits.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr int usual_port = 4000;

void addOwnName(QFormLayout& form) {
    auto* name = new QLineEdit(ownName());
    name->setObjectName("own_name");
    name->setMaxLength(hosting::limits::name_bytes / 3);
    name->setPlaceholderText(QWidget::tr("What the others are to call you"));
    QObject::connect(name, &QLineEdit::textChanged, name, setOwnName);
    form.addRow(QWidget::tr("Your name"), name);
}

}  // namespace

HostingForm::HostingForm()
    : who_(new QComboBox), address_(new QLineEdit), port_(new QSpinBox), timer_(new QComboBox) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(makeLabel(tr("Hosting"), Tone::heading));
    addOwnName(*form);
    who_->setObjectName("who_connects");
    who_->addItems({tr("This computer only"), tr("Other computers too")});
    form->addRow(tr("Who may connect"), who_);
    address_->setObjectName("public_address");
    address_->setPlaceholderText(tr("This computer's address in its network"));
    address_->setToolTip(
        tr("What the invites call this computer. For players elsewhere, give your "
           "router's public name or address, and forward the port."));
    form->addRow(tr("Address"), address_);
    port_->setObjectName("port");
    port_->setRange(0, UINT16_MAX);
    port_->setSpecialValueText(tr("Any free one"));
    port_->setValue(usual_port);
    form->addRow(tr("Port"), port_);
    timer_->setObjectName("turn_timer");
    timer_->addItem(tr("No limit"), 0);
    for (const int minutes : {1, 2, 5, 15})
        timer_->addItem(qs(counted(minutes, "minute")), 60 * minutes);
    for (const int hours : {1, 24, 72}) timer_->addItem(qs(counted(hours, "hour")), 3600 * hours);
    form->addRow(tr("Time for a turn"), timer_);

    const auto follow = [this] {
        address_->setEnabled(choices().for_others);
        port_->setEnabled(choices().for_others);
    };
    connect(who_, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

HostChoices HostingForm::choices() const {
    return {who_->currentIndex() == 1, port_->value(), address_->text().trimmed()};
}

int HostingForm::timer() const {
    return timer_->currentData().toInt();
}

std::optional<hosting::Invite> askForInvite(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QWidget::tr("Join a game"));
    dialog.setMinimumWidth(560);
    auto* form = new QFormLayout(&dialog);
    auto* pasted = new QLineEdit;
    pasted->setObjectName("pasted_invite");
    pasted->setPlaceholderText(QWidget::tr("Paste the line that the host sent you"));
    form->addRow(QWidget::tr("Invite"), pasted);
    addOwnName(*form);
    QLabel* verdict = makeLabel({}, Tone::dim);
    verdict->setObjectName("verdict");
    verdict->setMinimumHeight(2 * verdict->fontMetrics().lineSpacing());
    form->addRow(verdict);
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* join = buttons->button(QDialogButtonBox::Ok);
    join->setText(QWidget::tr("Join"));
    join->setEnabled(false);
    form->addRow(buttons);

    Result<hosting::Invite> invite = refuse("there is no invite");
    QObject::connect(pasted, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        invite = hosting::parse_invite(text.toStdString());
        join->setEnabled(invite.has_value());
        verdict->setText(invite ? QWidget::tr("A game at %1").arg(qs(invite->address.text()))
                         : text.isEmpty() ? QString()
                                          : sentence(invite.error()));
    });
    if (dialog.exec() != QDialog::Accepted || !invite) return {};
    return *invite;
}

}  // namespace hexmarch::play
