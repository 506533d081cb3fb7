// The host's side of the bridge, with nothing of UIKit or WebKit in it. Call it on the main thread.
// The project's tests do not compile it. It follows the Kotlin core, which they run.
import Foundation

typealias Json = [String: Any]

/// What your app supplies.
protocol HostApp: AnyObject {
    var token: String { get }
    var version: String { get }
    var phone: String { get }
    var fullname: String { get }

    /// The answer to `getTracking`. It turns tracking on, so keep it nil until the customer has consented.
    var tracking: Json? { get }

    /// Gets a new token from your back end, and keeps it as `token`.
    func renewToken(done: @escaping (_ renewed: Bool) -> Void)

    /// Closes the pages.
    func leave(toHome: Bool)

    /// Any other message, such as `callScreen` or `verifyAccount`. A reply of nil is a failure.
    func handle(_ name: String, params: Json, reply: @escaping (Json?) -> Void)
}

extension HostApp {
    var tracking: Json? { nil }
    func handle(_ name: String, params: Json, reply: @escaping (Json?) -> Void) { reply(nil) }
}

/// What the platform supplies.
protocol Screen: AnyObject {
    func load(_ url: String)
    func evaluate(_ script: String, done: @escaping (_ wasTrue: Bool) -> Void)
    func openOutside(_ url: String, done: @escaping (_ opened: Bool) -> Void)

    /// Shows a dialog. Closing it answers nil.
    func choose(_ message: String, options: [String], done: @escaping (_ index: Int?) -> Void)
    func clearHttpCache()
    func printPage()
}

/// Empty for what is no JSON object.
func parse(_ data: Data) -> Json {
    (try? JSONSerialization.jsonObject(with: data)) as? Json ?? [:]
}

final class Bridge {
    /// The `bridge.ios` setting.
    static let channel = "HostApp"
    private static let mostDeaths = 2
    private static let browserActions = ["open_url_in_browser", "open_url_in_app"]
    private static let neverOutside = ["", "about", "blob", "data", "file", "javascript"]

    private let origin: String
    private let app: HostApp
    private weak var screen: Screen?
    private let payments: Payments
    private var address = ""
    private var deaths = 0
    private var payingAt: String?

    init(origin: String, app: HostApp, screen: Screen, payments: Payments) {
        self.origin = origin
        self.app = app
        self.screen = screen
        self.payments = payments
    }

    /// A route may come from anybody's link, so it cannot change the origin.
    func open(_ route: String) {
        address = origin + (route.hasPrefix("/") ? "" : "/") + route
        screen?.load(address)
    }

    /// When the app's link arrives while the pages are open. A payer stays on the page that awaits the result.
    func followLink(_ route: String) {
        if payingAt == address { payments.resumed() } else { open(route) }
        payingAt = nil
    }

    /// When the customer has given or withdrawn consent to tracking. The pages ask once for each load.
    func consentChanged() { screen?.load(address) }

    /// Takes what the page posted. The channel hands out the token, so no other site is heard.
    func receive(_ text: String, pageUrl: String?) {
        let message = parse(Data(text.utf8))
        // Until the page has heard the version, it may send v1: the name is `action`, and the parameters stand beside it.
        let nameKey = message["type"] == nil ? "action" : "type"
        guard isOwn(pageUrl), let name = message[nameKey] as? String else { return }
        let params = nameKey == "action" ? message : parse(Data((message["metaData"] as? String ?? "").utf8))
        answer(name, params) { [weak self] payload in
            var envelope: Json = [nameKey: name, "status": payload == nil ? 0 : 1]
            envelope["id"] = message["id"]
            if let payload = payload { envelope["data"] = payload }
            self?.deliver(envelope)
        }
    }

    private func answer(_ name: String, _ params: Json, reply: @escaping (Json?) -> Void) {
        switch name {
        case "getToken":
            reply(["token": app.token])
        case "tokenExpire":
            app.renewToken { [app] renewed in reply(renewed ? ["token": app.token] : nil) }
        case "deviceUserInfo":
            // `+newest` tells the pages that this app can do everything, whatever its own number.
            let version = app.version + "+newest"
            reply(["appVersion": version, "systemName": "iOS", "phone_nb": app.phone, "fullname": app.fullname])
        case "getTracking":
            reply(app.tracking)
        case "payment", "paymentV2":
            pay(params["data"] as? Json ?? [:], reply: reply)
        case "backToHome", "Home":
            app.leave(toHome: true)
        case "backToPreviousScreen", "backDevice":
            app.leave(toHome: false)
        case "clearCache":
            screen?.clearHttpCache()
        case "print":
            screen?.printPage()
        case "callScreen" where Bridge.browserActions.contains(params["actionType"] as? String ?? ""):
            openOutside(params["dataAction"] as? String ?? "")
        default:
            app.handle(name, params: params, reply: reply)
        }
    }

    private func pay(_ payload: Json, reply: @escaping (Json?) -> Void) {
        let orderId = "\(payload["order_id"] ?? payload["trans_id"] ?? "")"
        let amount = Int("\(payload["total_payment"] ?? payload["total_amount"] ?? "")") ?? 0
        payingAt = address
        payments.pay(orderId: orderId, amount: amount) { [weak self] status in
            if status != nil { self?.payingAt = nil }
            // This makes the page ask the server, which is all that happens when the app knows no result.
            self?.screen?.evaluate("document.dispatchEvent(new Event('visibilitychange'))") { _ in }
            if let status = status { reply(["status_type": status, "order_id": orderId]) }
        }
    }

    /// The page decides what back means. If there is none, as on a failed or unfinished load, back leaves.
    func back() {
        deliver(["type": "backDevice"], condition: "document.readyState !== 'loading'") { [app] heard in
            if !heard { app.leave(toHome: false) }
        }
    }

    /// When the token has changed, or another customer has signed in. `route` reveals a preloaded page.
    func announceToken(route: String = "") {
        deliver(["type": "initServices", "data": ["token": app.token, "route": route]])
    }

    /// When the app is in front again.
    func resumed() { payments.resumed() }

    /// Whether the web view may load this address. Any other, such as `tel:`, goes to the system.
    func allows(_ url: String) -> Bool {
        if !isOwn(url) { openOutside(url) }
        return isOwn(url)
    }

    /// Also for a download, which the system's browser saves.
    func openOutside(_ url: String) {
        if Bridge.neverOutside.contains(URL(string: url)?.scheme?.lowercased() ?? "") { return }
        screen?.openOutside(url) { [weak self] opened in
            if !opened { self?.screen?.choose("Thiết bị không có ứng dụng để mở liên kết này.", options: []) { _ in } }
        }
    }

    func addressChanged(_ url: String) {
        if isOwn(url) { address = url }
    }

    /// A web view's own `window.print` does nothing.
    func loaded() {
        let post = "webkit.messageHandlers.\(Bridge.channel).postMessage('{\"type\":\"print\"}')"
        screen?.evaluate("window.print = function () { \(post) }; true") { _ in }
    }

    func loadFailed() {
        let message = "Không tải được trang. Quý khách vui lòng kiểm tra kết nối mạng."
        screen?.choose(message, options: ["Thử lại"]) { [weak self] choice in
            guard let self = self else { return }
            self.deaths = 0
            if choice == nil { self.app.leave(toHome: false) } else { self.screen?.load(self.address) }
        }
    }

    /// The system may end the renderer while the customer is in a bank's app. The page then finds its order again.
    func rendererDied() {
        deaths += 1
        if deaths > Bridge.mostDeaths { loadFailed() } else { screen?.load(address) }
    }

    private func isOwn(_ url: String?) -> Bool { url?.hasPrefix(origin + "/") ?? false }

    private func deliver(_ envelope: Json, condition: String = "true", done: @escaping (Bool) -> Void = { _ in }) {
        guard let data = try? JSONSerialization.data(withJSONObject: envelope) else { return done(false) }
        // JSON may hold these two raw, and to an old engine they are line breaks inside a string.
        let json = String(decoding: data, as: UTF8.self)
            .replacingOccurrences(of: "\u{2028}", with: "\\u2028")
            .replacingOccurrences(of: "\u{2029}", with: "\\u2029")
        let hasPage = "location.origin === '\(origin)' && typeof resultToWebkit === 'function'"
        screen?.evaluate("\(hasPage) && \(condition) && (resultToWebkit(\(json)), true)", done: done)
    }
}
