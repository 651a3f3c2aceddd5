#include "app/gui/study/StudyPage.h"

#include "app/common/Examples.h"
#include "app/gui/offload/OffloadView.h"
#include "app/gui/shell/Actions.h"
#include "app/gui/shell/Manual.h"
#include "app/gui/study/BestPanel.h"
#include "app/gui/study/DiagnosisPanel.h"
#include "app/gui/study/Headline.h"
#include "app/gui/study/Inspector.h"
#include "app/gui/study/ModelView.h"
#include "app/gui/study/OverlayView.h"
#include "app/gui/study/ReplayView.h"
#include "app/gui/study/RooflineView.h"
#include "app/gui/study/SetupPanel.h"
#include "app/gui/study/SpaceView.h"
#include "app/gui/study/TrialsPanel.h"
#include "app/gui/study/ViewOptions.h"
#include "app/gui/usercode/Consent.h"
#include "app/gui/widgets/PlotView.h"
#include "app/gui/widgets/Widgets.h"
#include <QComboBox>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace breakeven {

StudyPage::StudyPage(Workspace& workspace, JobRunner& jobRunner, BackgroundJobs& jobs, QueueWatcher& queue,
                     const Actions& actions)
    : Page(workspace)
    , m_jobRunner(&jobRunner)
    , m_setup(new SetupPanel(workspace, jobRunner))
    , m_views(new QTabWidget)
    , m_accuracy(new PlotView(workspace, "accuracy"))
    , m_live(new PlotView(workspace, "accuracy"))
{
    m_setup->offerForUserCode({actions.editCode, actions.build, actions.showFolder});
    QLabel* queued = plainLabel();
    queued->setObjectName("queueState");
    queued->setContentsMargins(8, 0, 8, 0);
    queued->hide();
    connect(&queue, &QueueWatcher::changed, queued, [queued, &queue] {
        queued->setText(queue.text());
        queued->setVisible(!queued->text().isEmpty());
    });

    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(new Headline(workspace));
    column->addWidget(queued);
    QWidget* views = makeViews(jobs, actions.train);
    QSplitter* rows = split(Qt::Vertical, views, makeTables(jobs, actions.editor->exclude), 5, 2);
    rows->setObjectName("studyRows");
    column->addWidget(rows, 1);
    QSplitter* columns = split(Qt::Horizontal, middle, makeSide());
    columns->setObjectName("studyColumns");
    columns->setStretchFactor(0, 1);
    columns->setSizes({1, 21 * fontMetrics().height()});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columns);

    for (const PlotView* view : findChildren<PlotView*>()) {
        connect(view, &PlotView::exportRequested, this, [this, view](const QString& what) {
            emit exportRequested(exportOfView(what, *m_workspace, view->cost()));
        });
    }
    connect(m_setup, &SetupPanel::problemChanged, this, &Page::offersChanged);
    connect(&jobRunner, &JobRunner::stateChanged, this, &StudyPage::showLivePlot);
    connect(m_views, &QTabWidget::currentChanged, this, &StudyPage::showLivePlot);
}

QWidget* StudyPage::makeViews(BackgroundJobs& jobs, QAction* train)
{
    Workspace& workspace = *m_workspace;
    auto* cost = new QComboBox;
    cost->setObjectName("cost");
    cost->setAccessibleName(tr("Cost to compare"));
    cost->setToolTip(tr("Which cost is predicted against measured"));
    cost->addItems({tr("Kernel time"), tr("Transfer time"), tr("Total cost")});
    connect(cost, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_accuracy->setCost(static_cast<CostView>(index)); });
    cost->setCurrentIndex(static_cast<int>(CostView::Total));

    m_views->setObjectName("views");
    m_views->setDocumentMode(true);
    m_views->setCornerWidget(cost);
    QStringList manuals;
    const auto add = [&](QWidget* view, const QString& title, const char* manual) {
        manuals << manual;
        m_views->addTab(view, title);
    };
    QWidget* tuning =
        split(Qt::Vertical, new PlotView(workspace, "breakdown"), new PlotView(workspace, "convergence"), 4, 5);
    add(split(Qt::Horizontal, m_accuracy, tuning), tr("&Overview"), "window.md#a-study");
    add(new OffloadView(workspace, *m_jobRunner), tr("Off&load"), "offload.md");
    add(new SpaceView(workspace), tr("Sp&ace"), "window.md#a-study");
    add(new RooflineView(workspace, jobs), tr("&Roofline"), "devices.md#calibration-and-the-roofline");
    add(new PlotView(workspace, "pareto"), tr("Fro&nt"), "objectives.md");
    add(new ModelView(workspace, train), tr("&Model"), "methods.md#the-model");
    add(new ReplayView(workspace, jobs), tr("Re&play"), "importing.md#replay");
    add(new OverlayView(workspace), tr("Overla&y"), "window.md#a-study");
    connect(m_views, &QTabWidget::currentChanged, cost, [this, cost, manuals](int tab) {
        cost->setVisible(tab == 0);
        explainIn(manuals.value(tab), this);
    });
    for (QObject* control : QList<QObject*>{cost, m_views})
        workspace.views().rememberProperty(control, "currentIndex");
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (m_workspace->views().words("control/views").isEmpty() && isSeismicExample(m_workspace->study()))
            m_views->setCurrentIndex(1); // what it has to show is what a GPU would do
    });
    return m_views;
}

QWidget* StudyPage::makeTables(BackgroundJobs& jobs, QAction* exclude)
{
    auto* trials = new TrialsPanel(*m_workspace);
    trials->addAction(exclude);
    trials->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("tables");
    tabs->setDocumentMode(true);
    tabs->addTab(new DiagnosisPanel(*m_workspace, jobs), tr("Why it is fast"));
    tabs->addTab(trials, tr("Trials"));
    tabs->addTab(new BestPanel(*m_workspace), tr("Best of each size"));
    explainIn("window.md#why-it-is-fast", tabs->widget(0));
    m_workspace->views().rememberProperty(tabs, "currentIndex");
    return tabs;
}

QWidget* StudyPage::makeSide()
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("side");
    tabs->setDocumentMode(true);
    tabs->addTab(m_setup, tr("Setup"));
    tabs->addTab(new Inspector(*m_workspace), tr("Trial"));
    explainIn("guide.md#setup", m_setup);
    connect(m_workspace, &Workspace::changed, tabs,
            [this, tabs, last = std::optional<std::pair<qint64, bool>>()]() mutable {
                const Study& study = m_workspace->study();
                const bool isSelected = m_workspace->selected().has_value();
                if (const std::pair now(study.id, isSelected); std::exchange(last, now) != now)
                    tabs->setCurrentIndex(isSelected || !study.isRunnable() ? 1 : 0);
            });

    m_live->setObjectName("liveView");
    m_live->findChild<QWidget*>("accuracy")->setObjectName("live");
    m_live->setCost(CostView::Total);
    m_live->hide();
    auto* side = new QWidget;
    side->setMinimumWidth(17 * fontMetrics().height());
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(m_live, 1);
    layout->addWidget(tabs, 1);
    return side;
}

void StudyPage::showLivePlot()
{
    const JobRunner::State state = m_jobRunner->state();
    m_live->setVisible((state == JobRunner::State::Sweeping || state == JobRunner::State::Paused)
                       && m_views->currentIndex() != 0);
}

QString StudyPage::whyNotRun() const
{
    const Study& study = m_workspace->study();
    if (!study.jobs.empty() && std::ranges::any_of(study.setup.devices, isElsewhere))
        return tr("The study has jobs in the queue; wait for them, or press Stop");
    if (study.is<ProgramKernel>())
        return tr("This kernel is tuned on the page of its program");
    if (study.is<MeasuredLoops>())
        return tr("Loops are measured on the page of their source");
    return !study.isRunnable() ? tr("An imported study has no kernel to run") : m_setup->problem();
}

Offer StudyPage::runOffer()
{
    const auto isOfExample = [](const Device& device) { return device.id.startsWith("example/"); };
    const bool othersToo = std::ranges::any_of(m_workspace->study().devices, isOfExample);
    return {"run", othersToo ? tr("Sweep this study, then the others that have budget left") : tr("Sweep this study"),
            whyNotRun(), [this, othersToo] {
                onceAccepted(m_workspace->study().setup.spec, this, [this, othersToo] { m_jobRunner->run(othersToo); });
            }};
}

std::vector<Offer> StudyPage::exportOffers()
{
    const QString noTrials = m_workspace->study().trials.empty() ? tr("There are no trials yet; press Run") : QString();
    std::vector<Offer> offers;
    QStringList offered;
    const auto offer = [&](const QString& what, const QString& submenu) {
        if (offered.contains(what))
            return;
        offered << what;
        const bool isPossible = what == "setup" && m_workspace->study().isRunnable();
        offers.push_back(exportOffer(
            what, isPossible ? QString() : noTrials,
            [this, what] { return exportOfView(what, *m_workspace, m_accuracy->cost()); }, submenu));
    };
    QList<PlotView*> shown = m_views->findChildren<PlotView*>();
    shown.removeIf([](const PlotView* view) { return !view->isVisible(); });
    std::ranges::sort(shown, {}, [this](const PlotView* view) {
        return std::pair(view->mapTo(this, QPoint()).x(), view->mapTo(this, QPoint()).y());
    });
    for (const PlotView* view : shown)
        offer(view->plotName(), {});
    for (const char* what : {"header", "report"})
        offer(what, {});
    for (const QString& what : plotNames())
        offer(what, tr("Other plots"));
    for (const char* what : {"trials", "setup", "model", "t4", "cache"})
        offer(what, tr("Data and model"));
    return offers;
}

} // namespace breakeven
