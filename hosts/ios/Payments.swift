// Taking a payment, with nothing of UIKit or WebKit in it. The project's tests do not compile it.
import Foundation

/// Implement this if your app has a payment screen of its own.
protocol Payments {
    /// Ends with `success`, `cancel` or `fail`, or with nil when the app cannot know.
    func pay(orderId: String, amount: Int, done: @escaping (_ status: String?) -> Void)
    func resumed()
}

/// Pays in the gateway's own app, or else in the system's browser, which can open banks' apps as a web view cannot.
/// `startUrl` is `{api.billing}/v1/payments/start` on the API's origin.
final class GatewayPayments: Payments {
    private static let gateways = [(id: "vnpay", title: "VNPay"), (id: "momo", title: "MoMo")]
    private static let tokenRefused = [401, 403]
    private static let notStarted = "Chưa mở được cổng thanh toán. Quý khách vui lòng thử lại."

    private let startUrl: URL
    private let app: HostApp
    private weak var screen: Screen?
    private var onReturn: ((String?) -> Void)?

    init(startUrl: URL, app: HostApp, screen: Screen) {
        self.startUrl = startUrl
        self.app = app
        self.screen = screen
    }

    func pay(orderId: String, amount: Int, done: @escaping (String?) -> Void) {
        let price = String(amount).replacingOccurrences(of: #"\B(?=(\d{3})+$)"#, with: ".", options: .regularExpression)
        screen?.choose("Thanh toán \(price)đ bằng", options: Self.gateways.map { $0.title }) { choice in
            guard let choice = choice else { return done("cancel") }
            self.start(["order_id": orderId, "gateway": Self.gateways[choice].id], mayRenew: true, done: done)
        }
    }

    /// Only the server hears from the gateway, so the app claims no result.
    func resumed() {
        let done = onReturn
        onReturn = nil
        done?(nil)
    }

    private func start(_ body: Json, mayRenew: Bool, done: @escaping (String?) -> Void) {
        // The server may wait 30 s for a gateway twice: about an earlier attempt, and for this one.
        var request = URLRequest(url: startUrl, timeoutInterval: 65)
        request.httpMethod = "POST"
        request.setValue("Bearer \(app.token)", forHTTPHeaderField: "Authorization")
        request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        request.httpBody = try? JSONSerialization.data(withJSONObject: body)
        URLSession.shared.dataTask(with: request) { data, response, _ in
            DispatchQueue.main.async {
                if mayRenew && Self.tokenRefused.contains((response as? HTTPURLResponse)?.statusCode ?? 0) {
                    self.app.renewToken { _ in self.start(body, mayRenew: false, done: done) }
                } else {
                    self.follow(parse(data ?? Data()), done: done)
                }
            }
        }.resume()
    }

    private func follow(_ answer: Json, done: @escaping (String?) -> Void) {
        let detail = answer["detail"] as? Json ?? [:]
        guard let payUrl = detail["pay_url"] as? String, payUrl.hasPrefix("http") else {
            let refusal = (answer["status"] as? Int) == 1 ? "" : (answer["msg"] as? String ?? "")
            // A refusal that names the order's state may be about money already paid: that is no failure.
            screen?.choose(refusal.isEmpty ? Self.notStarted : refusal, options: []) { _ in
                done(detail["state"] == nil ? "fail" : nil)
            }
            return
        }
        open([detail["deeplink"] as? String ?? "", payUrl].filter { $0.contains("://") }, done: done)
    }

    /// Opens the first address that an app takes.
    private func open(_ addresses: [String], done: @escaping (String?) -> Void) {
        guard let address = addresses.first else { return follow([:], done: done) }
        screen?.openOutside(address) { opened in
            if opened { self.onReturn = done } else { self.open(Array(addresses.dropFirst()), done: done) }
        }
    }
}
