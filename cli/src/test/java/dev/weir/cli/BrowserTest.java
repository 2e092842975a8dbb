package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.output.Console;
import dev.weir.objects.Name;
import dev.weir.web.Url;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The UI in Chromium, whose driver {@code -Dweir.chromedriver=PATH} points to. */
@EnabledIfSystemProperty(named = "weir.chromedriver", matches = ".+")
class BrowserTest {
    private static ChromeDriver browser;

    private Lab lab;

    @BeforeAll
    static void start() {
        ChromeOptions options = new ChromeOptions()
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1400,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(System.getProperty("weir.chromedriver")))
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    }

    @AfterAll
    static void stop() {
        browser.quit();
    }

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 3);
    }

    private void tour() throws IOException {
        Console silent = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, false);
        new Tour(new Shell(lab.root, lab.environment, InputStream.nullInputStream(), silent)).give();
    }

    private static WebElement find(String css) {
        return browser.findElement(By.cssSelector(css));
    }

    private static void follow(String text) {
        browser.findElement(By.linkText(text)).sendKeys(Keys.ENTER);
    }

    @Test
    void fromTheOverviewToAChangedCellToItsResultsToAnApprovalThatReruns() throws IOException {
        tour();
        lab.edit("readings/45.csv", "\n2,0.", "\n2,100.").weir("sync");
        String before = lab.status("arrhenius.json");
        try (Served served = new Served(lab)) {
            browser.get(served.link);
            assertThat(find(".counts .held").getText()).contains("1");
            follow("Review");
            follow("What changed");
            assertThat(find("td.cell ins").getText()).startsWith("100.");
            assertThat(find("#touched").getText()).contains("rates/45.txt@2 blocked", "report.txt");

            find("button.approve").sendKeys(Keys.ENTER);

            assertThat(find("#all-current").getText()).isEqualTo("Everything is current.");
        }
        assertThat(before).isEqualTo("3 blocked");
        assertThat(lab.status("arrhenius.json")).isEqualTo("4 current");
    }

    @Test
    void pointingAtABoxLightsUpItsLineAndClickingOpensIt() throws IOException {
        tour();
        try (Served served = new Served(lab)) {
            browser.get(served.link);
            browser.get(served.origin + "/lineage?ref=report.txt");
            WebElement rate = find("#graph a[aria-label^='rates/35.txt']");
            new Actions(browser).moveToElement(rate).perform();

            assertThat(browser.findElements(By.cssSelector("#graph a.lit")).stream()
                            .map(box -> box.getDomAttribute("aria-label").replaceFirst("[@,].*", "")))
                    .contains("readings/35.csv", "fit.awk", "report.txt")
                    .doesNotContain("readings/25.csv");
            rate.click();
            follow("Its run");
            assertThat(find("pre").getText()).contains("command: awk");
        }
    }

    @Test
    void theDecidersPageDrawsItsChartsAndRerunsADeferral() throws IOException {
        tour();
        assertThat(lab.edit("readings/25.csv", "\n0,0.95", "\n0,0.9505").sync()).contains("fit deferred");
        try (Served served = new Served(lab)) {
            browser.get(served.link);
            follow("Decider");
            assertThat(List.of(find("[data-series] canvas"), find("[data-test] canvas"), find("svg.bar")))
                    .allMatch(WebElement::isDisplayed);

            find("button.rerun").click();

            assertThat(find("#all-current").isDisplayed()).isTrue();
        }
    }

    @Test
    void aStepThatAnotherProcessRunsShowsLive() throws Exception {
        lab.write("weir.yaml", "steps: {slow: {run: '" + Gate.HERE + "; touch a', outputs: [a]}}");
        try (Served served = new Served(lab);
                Gate gate = new Gate(lab)) {
            browser.get(served.link);
            Process sync = lab.start("sync");
            gate.awaitStep();
            assertThat(find(".running").getText()).contains("slow");

            gate.open();

            assertThat(sync.waitFor()).isZero();
            assertThat(find("#all-current").isDisplayed()).isTrue();
        }
    }

    @Test
    void aRowLeadsToTheRowsOfEachStepAndACellToItsHistory() throws IOException {
        Sales.setUp(lab).edit("raw.csv", "1,blue,10", "1,blue,11").ok("put", "raw.csv", "--no-wait", "-m", "Recount");
        lab.sync();
        try (Served served = new Served(lab)) {
            browser.get(served.link);
            browser.get(served.origin + "/object?ref=sales.csv");
            follow("#1");
            assertThat(browser.findElements(By.cssSelector(".journey li")))
                    .map(stop -> stop.getDomAttribute("data-table") + " "
                            + stop.findElement(By.cssSelector("tr.lit"))
                                    .getText()
                                    .replaceAll("\\s+", " "))
                    .containsExactly("raw.csv #1 1 blue 11", "sales.csv #1 1 blue 11", "totals.csv #1 cool 41");

            find("[data-table='raw.csv'] tr.lit td:last-child a").click();
            assertThat(find("#values").getText()).containsSubsequence("10", "raw.csv@1", "11", "raw.csv@2", "Recount");
        }
    }

    @Test
    void storedTextNeverRunsAsScript() throws IOException {
        String trap = "<img src=x onerror=localStorage.ran=1>";
        String name = trap + ".csv";
        String page =
                "<svg xmlns='http://www.w3.org/2000/svg' onload='localStorage.ran=1'><script>localStorage.ran=1</script></svg>";
        lab.write(name, "k,v\n1,a\n")
                .write("a.svg", page)
                .write("a.html", page)
                .ok("put", ".", "-m", trap, "--attr", "note=" + trap);
        lab.write(name, "k,v\n1," + trap + "\n").ok("run", "-i", name, "-o", "out", "--", "cat *.csv | tee out");
        try (Served served = new Served(lab)) {
            browser.get(served.link);
            String run = lab.ok("show", "out", "--json")
                    .json()
                    .at("/generated-by/run")
                    .asString();
            for (Url url : List.of(
                    Url.to("./"),
                    Url.folder(Name.ROOT),
                    Url.object(name),
                    Url.object("a.html"),
                    Url.object("a.svg"),
                    Url.lineage(name),
                    Url.to("row").with("ref", name).with("row", 1),
                    Url.to("cell").with("ref", name).with("row", 1).with("column", "v"),
                    Url.compare(name + "@1", name),
                    Url.to("run").with("id", run),
                    Url.object(trap))) {
                browser.get(served.origin + "/" + url);

                assertThat(
                                browser.executeScript(
                                        "return [localStorage.ran, document.querySelectorAll('[onerror], [onload]').length].join()"))
                        .as("%s", url)
                        .isEqualTo(",0");
                assertThat(find("body").getDomProperty("textContent"))
                        .as("%s", url)
                        .contains("localStorage.ran=1");
            }
        }
    }
}
