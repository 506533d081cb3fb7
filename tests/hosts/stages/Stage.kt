// Stands where Android would: each line in is an event for the core, and each line out is something that it asks for.
package telco.webview

import java.io.PrintStream
import java.util.concurrent.Executors
import kotlin.system.exitProcess
import org.json.JSONArray
import org.json.JSONObject

class Stage(setup: JSONObject) : App, Screen {
    private val mainThread = Executors.newSingleThreadExecutor()
    private val output = PrintStream(System.out, true, "UTF-8")
    private val hasMomo = setup.optBoolean("hasMomo")
    private val waiting = mutableListOf<(Any?) -> Unit>()
    private val bridge = Bridge(setup.getString("origin"), this, this, GatewayPayments(setup.getString("startUrl"), this, this))

    override var token: String = setup.getString("token")
    override val version: String = setup.getString("version")
    override val phone: String = setup.getString("phone")
    override val fullname: String = setup.getString("fullname")
    override val tracking: JSONObject? = setup.optJSONObject("tracking")

    private fun ask(name: String, vararg values: Any, done: (Any?) -> Unit = {}) {
        waiting.add(done)
        output.println(JSONArray(listOf(waiting.lastIndex, name, *values)))
    }

    override fun renewToken(done: (Boolean) -> Unit) = ask("renewToken") { token = it as String; done(true) }
    override fun leave(toHome: Boolean) = ask("leave", toHome)
    override fun load(url: String) = ask("load", url)
    override fun evaluate(script: String, done: (Boolean) -> Unit) = ask("evaluate", script) { done(it == true) }
    override fun openOutside(url: String) = (hasMomo || !url.startsWith("momo:")).also { ask("openOutside", url) }
    override fun choose(message: String, options: List<String>, done: (Int?) -> Unit) =
        ask("choose", message, JSONArray(options)) { done(it as? Int) }
    override fun clearHttpCache() = ask("clearHttpCache")
    override fun printPage() = ask("printPage")
    override fun onMainThread(work: () -> Unit) = mainThread.execute(work)

    fun take(event: JSONArray) = onMainThread {
        val value = event.optString(1)
        when (event.getString(0)) {
            "answer" -> waiting[event.getInt(1)](event.opt(2))
            "open" -> bridge.open(value)
            "receive" -> bridge.receive(value, event.getString(2))
            "followLink" -> bridge.followLink(value)
            "consentChanged" -> bridge.consentChanged()
            "back" -> bridge.back()
            "announceToken" -> bridge.announceToken(value)
            "resumed" -> bridge.resumed()
            "allows" -> ask("allowed", value, bridge.allows(value))
            "download" -> bridge.openOutside(value)
            "addressChanged" -> bridge.addressChanged(value)
            "loaded" -> bridge.loaded()
            "loadFailed" -> bridge.loadFailed()
            "rendererDied" -> bridge.rendererDied()
        }
    }
}

fun main() {
    val input = System.`in`.bufferedReader()
    val stage = Stage(JSONObject(input.readLine()))
    input.forEachLine { stage.take(JSONArray(it)) }
    exitProcess(0)
}
