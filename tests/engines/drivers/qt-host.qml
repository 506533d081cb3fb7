import QtQuick 2.0
import QtQuick.Window 2.0
import QtWebEngine 1.0

Window {
    visible: true
    width: Screen.width
    height: Screen.height

    WebEngineView {
        anchors.fill: parent
        focus: true
        url: "about:blank"
    }
}
