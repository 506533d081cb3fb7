// The host's side of the bridge, with nothing of Android in it. Call it on the main thread.
package telco.webview

import org.json.JSONException
import org.json.JSONObject

/** What your app supplies. */
interface App {
    val token: String
    val version: String
    val phone: String
    val fullname: String

    /** The answer to `getTracking`. It turns tracking on, so keep it null until the customer has consented. */
    val tracking: JSONObject? get() = null

    /** Gets a new token from your back end, and keeps it as [token]. */
    fun renewToken(done: (renewed: Boolean) -> Unit)

    /** Closes the pages. */
    fun leave(toHome: Boolean)

    /** Any other message, such as `callScreen` or `verifyAccount`. A reply of null is a failure. */
    fun handle(name: String, params: JSONObject, reply: (JSONObject?) -> Unit) = reply(null)
}

/** What the platform supplies. */
interface Screen {
    /** Loads into a new web view. */
    fun load(url: String)

    fun evaluate(script: String, done: (wasTrue: Boolean) -> Unit)

    /** False when no app takes the address. */
    fun openOutside(url: String): Boolean

    /** Shows a dialog. Closing it answers null. */
    fun choose(message: String, options: List<String>, done: (index: Int?) -> Unit)

    fun clearHttpCache()

    fun printPage()

    fun onMainThread(work: () -> Unit)
}

class Bridge(private val origin: String, private val app: App, private val screen: Screen, private val payments: Payments) {
    private var address = origin
    private var deaths = 0
    private var payingAt: String? = null

    /** Where the customer is now. */
    val route get() = address.removePrefix(origin)

    /** A route may come from anybody's link, so it cannot change the origin. */
    fun open(route: String) {
        address = "$origin/" + route.removePrefix("/")
        screen.load(address)
    }

    /** When the app's link arrives while the pages are open. A payer stays on the page that awaits the result. */
    fun followLink(route: String) {
        if (payingAt == address) payments.resumed() else open(route)
        payingAt = null
    }

    /** When the customer has given or withdrawn consent to tracking. The pages ask once for each load. */
    fun consentChanged() = screen.load(address)

    /** Takes what the page posted. The channel hands out the token, so no other site is heard. */
    fun receive(text: String, pageUrl: String?) {
        val message = parse(text)?.takeIf { isOwn(pageUrl) } ?: return
        // Until the page has heard the version, it may send v1: the name is `action`, and the parameters stand beside it.
        val isV1 = !message.has("type")
        val name = message.optString(if (isV1) "action" else "type")
        val params = if (isV1) message else parse(message.optString("metaData")) ?: JSONObject()
        answer(name, params) { payload ->
            val envelope = JSONObject().put("id", message.opt("id")).put(if (isV1) "action" else "type", name)
            deliver(envelope.put("status", if (payload == null) 0 else 1).put("data", payload))
        }
    }

    private fun answer(name: String, params: JSONObject, reply: (JSONObject?) -> Unit) {
        when (name) {
            "getToken" -> reply(tokens())
            "tokenExpire" -> app.renewToken { renewed -> reply(if (renewed) tokens() else null) }
            "deviceUserInfo" -> reply(device())
            "getTracking" -> reply(app.tracking)
            "payment", "paymentV2" -> pay(params.optJSONObject("data") ?: JSONObject(), reply)
            "backToHome", "Home" -> app.leave(toHome = true)
            "backToPreviousScreen", "backDevice" -> app.leave(toHome = false)
            "clearCache" -> screen.clearHttpCache()
            "print" -> screen.printPage()
            "callScreen" ->
                if (params.optString("actionType") in BROWSER_ACTIONS) openOutside(params.optString("dataAction"))
                else app.handle(name, params, reply)
            else -> app.handle(name, params, reply)
        }
    }

    private fun tokens() = JSONObject().put("token", app.token)

    // `+newest` tells the pages that this app can do everything, whatever its own number.
    private fun device() =
        JSONObject().put("appVersion", "${app.version}+newest").put("systemName", "Android")
            .put("phone_nb", app.phone).put("fullname", app.fullname)

    private fun pay(payload: JSONObject, reply: (JSONObject?) -> Unit) {
        val orderId = payload.optString("order_id").ifEmpty { payload.optString("trans_id") }
        payingAt = address
        payments.pay(orderId, payload.optLong("total_payment", payload.optLong("total_amount"))) { status ->
            // This makes the page ask the server, which is all that happens when the app knows no result.
            screen.evaluate("document.dispatchEvent(new Event('visibilitychange'))") {}
            if (status != null) {
                payingAt = null
                reply(JSONObject().put("status_type", status).put("order_id", orderId))
            }
        }
    }

    /** The page decides what back means. If there is none, as on a failed or unfinished load, back leaves. */
    fun back() =
        deliver(JSONObject().put("type", "backDevice"), "document.readyState !== 'loading'") { heard ->
            if (!heard) app.leave(toHome = false)
        }

    /** When the token has changed, or another customer has signed in. [route] reveals a preloaded page. */
    fun announceToken(route: String? = null) =
        deliver(JSONObject().put("type", "initServices").put("data", tokens().put("route", route)))

    /** When the app is in front again. */
    fun resumed() = payments.resumed()

    /** Whether the web view may load this address. Any other, such as `tel:`, goes to the system. */
    fun allows(url: String): Boolean {
        if (!isOwn(url)) openOutside(url)
        return isOwn(url)
    }

    /** Also for a download, which the system's browser saves. */
    fun openOutside(url: String) {
        if (url.substringBefore(':', "").lowercase() in NEVER_OUTSIDE) return
        if (!screen.openOutside(url)) screen.choose("Thiết bị không có ứng dụng để mở liên kết này.", emptyList()) {}
    }

    fun addressChanged(url: String) {
        if (isOwn(url)) address = url
    }

    /** A web view's own `window.print` does nothing. */
    fun loaded() = screen.evaluate("window.print = function () { $CHANNEL.postMessage('{\"type\":\"print\"}') }") {}

    fun loadFailed() =
        screen.choose("Không tải được trang. Quý khách vui lòng kiểm tra kết nối mạng.", listOf("Thử lại")) { choice ->
            deaths = 0
            if (choice == null) app.leave(toHome = false) else screen.load(address)
        }

    /** The system may end the renderer while the customer is in a bank's app. The page then finds its order again. */
    fun rendererDied() = if (++deaths > MOST_DEATHS) loadFailed() else screen.load(address)

    fun isOwn(url: String?) = url != null && url.startsWith("$origin/")

    private fun deliver(envelope: JSONObject, condition: String = "true", done: (Boolean) -> Unit = {}) {
        // JSON may hold these two raw, and to Chromium 56 they are line breaks inside a string.
        val json = envelope.toString().replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
        val hasPage = "location.origin === ${JSONObject.quote(origin)} && typeof resultToWebkit === 'function'"
        screen.evaluate("$hasPage && $condition && (resultToWebkit($json), true)", done)
    }

    companion object {
        /** The `bridge.android` setting. */
        const val CHANNEL = "HostApp"
        private const val MOST_DEATHS = 2
        private val BROWSER_ACTIONS = setOf("open_url_in_browser", "open_url_in_app")
        private val NEVER_OUTSIDE = setOf("", "about", "blob", "content", "data", "file", "intent", "javascript")
    }
}

internal fun parse(text: String) =
    try {
        JSONObject(text)
    } catch (_: JSONException) {
        null
    }
