// The iOS part, for iOS 13 and Xcode 16, or later. The project's tests do not compile it.
// WebKit itself makes room for the keyboard, opens pickers for file inputs, and asks the customer for the camera.
// Info.plist, beside this file, has what yours needs.
import UIKit
import WebKit

final class PagesViewController: UIViewController, Screen, WKNavigationDelegate {
    /// WebKit's "frame load interrupted", which follows a response that was turned into a download.
    private static let interrupted = 102

    private let route: String
    private let createBridge: (Screen) -> Bridge
    private(set) lazy var bridge = createBridge(self)
    private let webView: WKWebView = {
        let configuration = WKWebViewConfiguration()
        // The camera's picture plays in the page, without a tap.
        configuration.allowsInlineMediaPlayback = true
        configuration.mediaTypesRequiringUserActionForPlayback = []
        return WKWebView(frame: .zero, configuration: configuration)
    }()
    private var addressWatch: NSKeyValueObservation?

    /// `route` is such as `/telco/safe-go-buy/home`. Present the controller full screen: its own swipe stands for back.
    init(route: String, createBridge: @escaping (Screen) -> Bridge) {
        self.route = route
        self.createBridge = createBridge
        super.init(nibName: nil, bundle: nil)
        modalPresentationStyle = .fullScreen
    }

    required init?(coder: NSCoder) { return nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .white
        view.addSubview(webView)
        webView.navigationDelegate = self
        // Before the load: a channel appears only in documents that start after it is added.
        webView.configuration.userContentController.add(Channel(bridge), name: Bridge.channel)
        addressWatch = webView.observe(\.url) { [weak self] webView, _ in
            self?.bridge.addressChanged(webView.url?.absoluteString ?? "")
        }
        let swipe = UIScreenEdgePanGestureRecognizer(target: self, action: #selector(swiped(_:)))
        swipe.edges = .left
        view.addGestureRecognizer(swipe)
        NotificationCenter.default.addObserver(
            self, selector: #selector(resumed), name: UIApplication.didBecomeActiveNotification, object: nil)
        bridge.open(route)
    }

    override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        webView.frame = view.bounds.inset(by: view.safeAreaInsets)
    }

    @objc private func swiped(_ swipe: UIGestureRecognizer) {
        if swipe.state == .ended { bridge.back() }
    }

    @objc private func resumed() { bridge.resumed() }

    func load(_ url: String) {
        if let url = URL(string: url) { webView.load(URLRequest(url: url)) }
    }

    func evaluate(_ script: String, done: @escaping (Bool) -> Void) {
        webView.evaluateJavaScript(script) { result, _ in done((result as? Bool) == true) }
    }

    func openOutside(_ url: String, done: @escaping (Bool) -> Void) {
        guard let url = URL(string: url) else { return done(false) }
        UIApplication.shared.open(url, options: [:]) { opened in done(opened) }
    }

    func choose(_ message: String, options: [String], done: @escaping (Int?) -> Void) {
        let alert = UIAlertController(title: nil, message: message, preferredStyle: .alert)
        for (index, option) in options.enumerated() {
            alert.addAction(UIAlertAction(title: option, style: .default) { _ in done(index) })
        }
        alert.addAction(UIAlertAction(title: "Đóng", style: .cancel) { _ in done(nil) })
        // With no network a load fails while this controller is still sliding in, when it can present nothing.
        guard let transition = transitionCoordinator else { return present(alert, animated: true) }
        transition.animate(alongsideTransition: nil) { _ in self.present(alert, animated: true) }
    }

    func clearHttpCache() {
        let caches: Set<String> = [WKWebsiteDataTypeDiskCache, WKWebsiteDataTypeMemoryCache]
        WKWebsiteDataStore.default().removeData(ofTypes: caches, modifiedSince: .distantPast) {}
    }

    func printPage() {
        UIPrintInteractionController.shared.printFormatter = webView.viewPrintFormatter()
        UIPrintInteractionController.shared.present(animated: true, completionHandler: nil)
    }

    /// Without `@MainActor @Sendable` on its handler, this only nearly matches the protocol, and may never be called.
    func webView(
        _ webView: WKWebView, decidePolicyFor action: WKNavigationAction,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationActionPolicy) -> Void
    ) {
        let url = action.request.url?.absoluteString ?? ""
        if #available(iOS 14.5, *), action.shouldPerformDownload {
            bridge.openOutside(url)
            return decisionHandler(.cancel)
        }
        decisionHandler(bridge.allows(url) ? .allow : .cancel)
    }

    /// Whatever is not a page is a download. WebKit would show a spreadsheet in the page's place.
    func webView(
        _ webView: WKWebView, decidePolicyFor navigation: WKNavigationResponse,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationResponsePolicy) -> Void
    ) {
        let response = navigation.response
        let hasFailed = ((response as? HTTPURLResponse)?.statusCode ?? 0) >= 500
        let isPage = response.mimeType == "text/html"
        if hasFailed { bridge.loadFailed() } else if !isPage { bridge.openOutside(response.url?.absoluteString ?? "") }
        decisionHandler(isPage && !hasFailed ? .allow : .cancel)
    }

    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) { bridge.loaded() }

    func webView(_ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: Error) {
        if ![NSURLErrorCancelled, Self.interrupted].contains((error as NSError).code) { bridge.loadFailed() }
    }

    func webViewWebContentProcessDidTerminate(_ webView: WKWebView) { bridge.rendererDied() }
}

/// WebKit keeps its handler for ever, so that must not be the controller.
private final class Channel: NSObject, WKScriptMessageHandler {
    private weak var bridge: Bridge?

    init(_ bridge: Bridge) { self.bridge = bridge }

    func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
        guard message.frameInfo.isMainFrame, let text = message.body as? String else { return }
        bridge?.receive(text, pageUrl: message.webView?.url?.absoluteString)
    }
}
