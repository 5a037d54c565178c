#pragma once

// Banners above the map that protect the user's work. Each is hidden while it has no message, and
// none blocks the window as a dialog would.

class QWidget;

namespace hexmarch {

class Files;
class Workspace;

/// Keeps the journal of this window, and offers the work that a crash left behind.
QWidget* makeRecoveryBanner(Workspace& workspace, Files& files);

/// Tells when another program changes or removes the scenario's file.
QWidget* makeDiskBanner(Workspace& workspace, Files& files);

}  // namespace hexmarch
