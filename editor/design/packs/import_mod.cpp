#include "editor/design/packs/import_mod.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "editor/design/packs/pack_target.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch {

ImportModDialog::ImportModDialog(QWidget* parent, const QString& source)
    : QDialog(parent),
      rows_(new QFormLayout),
      mod_(new QLineEdit(QDir::toNativeSeparators(source))),
      base_(new QLineEdit),
      extension_hint_(makeLabel(tr("This mod is an extension. Choose the mod or ruleset of Unciv "
                                   "that it extends, such as Civ V - Gods & Kings."))),
      complaint_(makeLabel({}, Tone::danger)) {
    setWindowTitle(tr("Import an Unciv mod"));
    complaint_->setObjectName("complaint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import_mod");
    import_->setDefault(true);
    rows_->addRow(tr("Mod"), makeSourceRow(mod_, "mod_source"));
    rows_->addRow(extension_hint_);
    base_row_ = makeSourceRow(base_, "base_source");
    rows_->addRow(tr("Base ruleset"), base_row_);
    target_ = new PackTarget(*this, *rows_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(
        tr("The mod becomes a pack of rules. Its own files are never changed."), Tone::dim));
    column->addLayout(rows_);
    column->addWidget(complaint_, 1);
    column->addWidget(buttons);
    fitToScreen(*this, {680, 300});

    connect(mod_, &QLineEdit::editingFinished, this, &ImportModDialog::examine);
    connect(mod_, &QLineEdit::textChanged, this, &ImportModDialog::enableImport);
    connect(base_, &QLineEdit::textChanged, this, &ImportModDialog::enableImport);
    connect(target_, &PackTarget::changed, this, &ImportModDialog::enableImport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        examine();
        if (!import_->isEnabled()) return;
        const Result<bool> written = importAndWrite();
        complaint_->setText(
            written ? QString() : tr("Nothing was imported. %1").arg(sentence(written.error())));
        if (written.value_or(false)) accept();
    });
    rows_->setRowVisible(extension_hint_, false);
    rows_->setRowVisible(base_row_, false);
    examine();
    enableImport();
    mod_->setFocus();
}

QString ImportModDialog::folder() const {
    return target_->folder();
}

QWidget* ImportModDialog::makeSourceRow(QLineEdit* line, const char* name) {
    line->setObjectName(name);
    line->setPlaceholderText(tr("A folder or a zip file"));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(line, 1);
    const auto addButton = [&](const QString& text,
                               const std::function<QString(const QString&)>& ask) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, line, ask] {
            const QString path = ask(QFileInfo(mod_->text()).path());
            if (path.isEmpty()) return;
            line->setText(QDir::toNativeSeparators(path));
            examine();
        });
    };
    addButton(tr("Folder…"), [this](const QString& from) {
        return QFileDialog::getExistingDirectory(this, tr("Choose the mod's folder"), from);
    });
    addButton(tr("Zip…"), [this](const QString& from) {
        return QFileDialog::getOpenFileName(this, tr("Choose the mod's zip file"), from,
                                            tr("Zip files (*.zip)"));
    });
    return row;
}

/// Finds out what the mod is called and whether it needs a base ruleset.
void ImportModDialog::examine() {
    const QString source = mod_->text().trimmed();
    if (source.isEmpty() || source == examined_) return;
    const Result<bool> base = withWaitCursor([&] { return mods::is_base_ruleset(toPath(source)); });
    examined_ = base ? source : QString();
    complaint_->setText(base ? QString() : sentence(base.error()));
    extension_ = !base.value_or(true);
    rows_->setRowVisible(extension_hint_, extension_);
    rows_->setRowVisible(base_row_, extension_);
    if (base) {
        const Result<mods::ModFiles> files = mods::read_mod_files(toPath(source));
        if (files) target_->suggest(qs(files->name));
    }
    enableImport();
}

void ImportModDialog::enableImport() {
    import_->setEnabled(!mod_->text().trimmed().isEmpty() && !folder().isEmpty() &&
                        (!extension_ || !base_->text().trimmed().isEmpty()));
}

Result<bool> ImportModDialog::importAndWrite() {
    std::vector sources{toPath(mod_->text().trimmed())};
    if (extension_) sources.insert(sources.begin(), toPath(base_->text().trimmed()));
    Result<mods::ImportedRules> imported =
        withWaitCursor([&] { return mods::import_rules(sources); });
    if (!imported) return failure(imported);
    imported_ = *std::move(imported);
    imported_.pack.label.name = target_->name().toStdString();
    return target_->write(imported_.pack);
}

}  // namespace hexmarch
