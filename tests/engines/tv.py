"""A window of QtWebEngine 5.15, which is Chromium 87: the browser in the TVs of 2022."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(sys.argv)
profile = QWebEngineProfile()  # Without a name, it saves nothing to disk.
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.load(QUrl("about:blank"))
view.resize(1920, 1080)
view.show()
app.exec()
