@param String message
@template.part.page(title = "Problem", body = @`
  <h1>That did not work</h1>
  <p class="note bad" role="alert">${message}</p>
  <p><a href="./">Back to the overview</a></p>
`)
