// Loads the address that is its last argument, and prints what the page then says.
import QtQuick 2.0
import QtQuick.Window 2.0
import QtWebKit 3.0
import QtWebKit.experimental 1.0

Window {
    visible: true
    width: Screen.width
    height: Screen.height

    WebView {
        anchors.fill: parent
        url: Qt.application.arguments[Qt.application.arguments.length - 1]
        // The answer comes by way of the title, since this build of QML crashes on a callback.
        onLoadingChanged: {
            if (loadRequest.status === WebView.LoadSucceededStatus)
                experimental.evaluateJavaScript(
                    'document.title = encodeURIComponent(JSON.stringify([navigator.userAgent, document.body.innerText]))')
        }
        onTitleChanged: console.log('title=' + title + ';')
    }
}
