@param String title
@param String section = ""
@param gg.jte.Content body
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Weir</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/weir.css">
</head>
<body>
  <a class="skip" href="#main">Skip to the content</a>
  <header>
    <a class="brand" href="./"><img src="/assets/icon.svg" alt="" width="22" height="22">Weir</a>
    <nav aria-label="Sections">
      <a href="./" aria-current="${section.equals("overview") ? "page" : null}">Overview</a>
      <a href="browse" aria-current="${section.equals("objects") ? "page" : null}">Objects</a>
      <a href="decider" aria-current="${section.equals("decider") ? "page" : null}">Decider</a>
    </nav>
    <form action="browse" role="search"><input type="search" name="q" placeholder="Search: name, kelvin>290, author:ada" aria-label="Search"></form>
  </header>
  <main id="main">
    ${body}
  </main>
</body>
</html>
