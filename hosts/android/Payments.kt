// Taking a payment, with nothing of Android in it.
package telco.webview

import java.io.IOException
import java.net.HttpURLConnection
import java.net.URI
import kotlin.concurrent.thread
import org.json.JSONObject

/** Implement this if your app has a payment screen of its own. */
interface Payments {
    /** Ends with `success`, `cancel` or `fail`, or with null when the app cannot know. */
    fun pay(orderId: String, amount: Long, done: (status: String?) -> Unit)

    fun resumed() {}
}

/**
 * Pays in the gateway's own app, or else in the system's browser, which can open banks' apps as a web view cannot.
 * [startUrl] is `{api.billing}/v1/payments/start` on the API's origin.
 */
class GatewayPayments(private val startUrl: String, private val app: App, private val screen: Screen) : Payments {
    private var onReturn: ((String?) -> Unit)? = null

    override fun pay(orderId: String, amount: Long, done: (String?) -> Unit) {
        val price = amount.toString().replace(Regex("""\B(?=(\d{3})+$)"""), ".")
        screen.choose("Thanh toán ${price}đ bằng", GATEWAYS.map { it.second }) { choice ->
            if (choice == null) done("cancel")
            else start(JSONObject().put("order_id", orderId).put("gateway", GATEWAYS[choice].first), true, done)
        }
    }

    /** Only the server hears from the gateway, so the app claims no result. */
    override fun resumed() {
        val done = onReturn
        onReturn = null
        done?.invoke(null)
    }

    private fun start(request: JSONObject, mayRenew: Boolean, done: (String?) -> Unit) {
        val token = app.token
        thread {
            val (httpStatus, answer) = post(request, token)
            screen.onMainThread {
                if (mayRenew && httpStatus in TOKEN_REFUSED) app.renewToken { start(request, false, done) }
                else follow(answer, done)
            }
        }
    }

    private fun follow(answer: JSONObject, done: (String?) -> Unit) {
        val detail = answer.optJSONObject("detail") ?: JSONObject()
        val payUrl = detail.optString("pay_url")
        val addresses = listOf(detail.optString("deeplink"), payUrl).filter { "://" in it }
        if (payUrl.startsWith("http") && addresses.any(screen::openOutside)) {
            onReturn = done
            return
        }
        val refusal = if (answer.optInt("status") == 1) "" else answer.optString("msg")
        // A refusal that names the order's state may be about money already paid: that is no failure.
        screen.choose(refusal.ifEmpty { NOT_STARTED }, emptyList()) { done(if (detail.has("state")) null else "fail") }
    }

    private fun post(request: JSONObject, token: String): Pair<Int, JSONObject> =
        try {
            with(URI(startUrl).toURL().openConnection() as HttpURLConnection) {
                connectTimeout = TIMEOUT_MS
                readTimeout = TIMEOUT_MS
                doOutput = true
                setRequestProperty("Authorization", "Bearer $token")
                setRequestProperty("Content-Type", "application/json")
                outputStream.use { it.write(request.toString().toByteArray()) }
                val body = (if (responseCode < 400) inputStream else errorStream)?.reader()?.use { it.readText() }
                responseCode to (parse(body.orEmpty()) ?: JSONObject())
            }
        } catch (_: IOException) {
            0 to JSONObject()
        }

    private companion object {
        val GATEWAYS = listOf("vnpay" to "VNPay", "momo" to "MoMo")
        val TOKEN_REFUSED = setOf(401, 403)

        /** The server may wait 30 s for a gateway twice: about an earlier attempt, and for this one. */
        const val TIMEOUT_MS = 65_000
        const val NOT_STARTED = "Chưa mở được cổng thanh toán. Quý khách vui lòng thử lại."
    }
}
