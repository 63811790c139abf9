<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo>
  <sitename>Example wiki</sitename>
  <base>https://wiki.example.org/wiki/Main_Page</base>
  <case>first-letter</case>
  <namespaces>
    <namespace key="0" />
    <namespace key="10">Template</namespace>
    <namespace key="14">Category</namespace>
  </namespaces>
</siteinfo>
<page><title>Python (programming language)</title><ns>0</ns><id>1</id><revision><id>1</id><text>{{Infobox programming language
| name = Python
| released = 1991
| typing = dynamic
| file_ext = .py
| influenced_by = {{ubl|[[C (programming language)|C]]|[[Haskell]]}}
}}
'''Python''' is a dynamically typed [[programming language]] that marks blocks by indentation. Programmers use it for scripts, web applications, data analysis and machine learning.

[[Category:Object-oriented programming languages]]
[[Category:Scripting languages]]
[[Category:Python (programming language)]]</text></revision></page>
<page><title>Ruby (programming language)</title><ns>0</ns><id>2</id><revision><id>2</id><text>{{Infobox programming language
| name = Ruby
| released = 1995
| typing = dynamic
| file_ext = .rb
| influenced_by = {{ubl|[[Perl]]|[[Smalltalk]]}}
}}
'''Ruby''' is a dynamically typed [[programming language]] in which every value is an object. Its syntax suits scripts and web applications.

[[Category:Object-oriented programming languages]]
[[Category:Scripting languages]]</text></revision></page>
<page><title>Perl</title><ns>0</ns><id>3</id><revision><id>3</id><text>{{Infobox programming language
| name = Perl
| released = 1987
| typing = dynamic
| file_ext = .pl
| influenced_by = {{ubl|[[C (programming language)|C]]|[[AWK]]}}
}}
'''Perl''' is a scripting [[programming language]] with regular expressions built into its syntax. Programmers use it to process text.

[[Category:Scripting languages]]
[[Category:Procedural programming languages]]</text></revision></page>
<page><title>PHP</title><ns>0</ns><id>4</id><revision><id>4</id><text>{{Infobox programming language
| name = PHP
| released = 1995
| typing = dynamic
| file_ext = .php
| influenced_by = {{ubl|[[Perl]]|[[C (programming language)|C]]}}
}}
'''PHP''' is a scripting [[programming language]] whose code runs on a web server to produce pages.

[[Category:Scripting languages]]
[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>JavaScript</title><ns>0</ns><id>5</id><revision><id>5</id><text>{{Infobox programming language
| name = JavaScript
| released = 1995
| typing = dynamic
| file_ext = .js
| influenced_by = {{ubl|[[Scheme (programming language)|Scheme]]|[[Java (programming language)|Java]]}}
}}
'''JavaScript''' is a dynamically typed [[programming language]] that every web browser runs. Its code also runs on servers.

[[Category:Scripting languages]]
[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>TypeScript</title><ns>0</ns><id>6</id><revision><id>6</id><text>{{Infobox programming language
| name = TypeScript
| released = 2012
| typing = static
| file_ext = .ts
| influenced_by = {{ubl|[[JavaScript]]|[[C Sharp (programming language)|C#]]}}
}}
'''TypeScript''' is a [[programming language]] that adds static types to [[JavaScript]]. Its compiler emits plain JavaScript code for the web.

[[Category:Object-oriented programming languages]]
[[Category:Scripting languages]]</text></revision></page>
<page><title>Lua (programming language)</title><ns>0</ns><id>7</id><revision><id>7</id><text>{{Infobox programming language
| name = Lua
| released = 1993
| typing = dynamic
| file_ext = .lua
| influenced_by = {{ubl|[[Scheme (programming language)|Scheme]]}}
}}
'''Lua''' is a small scripting [[programming language]] made to be embedded in applications such as games and editors.

[[Category:Scripting languages]]
[[Category:Procedural programming languages]]</text></revision></page>
<page><title>AWK</title><ns>0</ns><id>8</id><revision><id>8</id><text>{{Infobox programming language
| name = AWK
| released = 1977
| typing = dynamic
| file_ext = .awk
| influenced_by = {{ubl|[[C (programming language)|C]]}}
}}
'''AWK''' is a scripting [[programming language]] that applies patterns and actions to lines of text.

[[Category:Scripting languages]]</text></revision></page>
<page><title>Java (programming language)</title><ns>0</ns><id>9</id><revision><id>9</id><text>{{Infobox programming language
| name = Java
| released = 1995
| typing = static
| file_ext = .java
| influenced_by = {{ubl|[[C++]]|[[Smalltalk]]}}
}}
'''Java''' is a statically typed, class-based [[programming language]]. Its compiler emits bytecode for a virtual machine, and it is common in server applications, databases and build tools.

[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>Kotlin (programming language)</title><ns>0</ns><id>10</id><revision><id>10</id><text>{{Infobox programming language
| name = Kotlin
| released = 2011
| typing = static
| file_ext = .kt
| influenced_by = {{ubl|[[Java (programming language)|Java]]|[[Scala (programming language)|Scala]]}}
}}
'''Kotlin''' is a statically typed [[programming language]] by [[JetBrains]] whose code can call Java libraries.

[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>Scala (programming language)</title><ns>0</ns><id>11</id><revision><id>11</id><text>{{Infobox programming language
| name = Scala
| released = 2004
| typing = static
| file_ext = .scala
| influenced_by = {{ubl|[[Java (programming language)|Java]]|[[Haskell]]}}
}}
'''Scala''' is a statically typed [[programming language]] that joins objects with functional programming on the Java virtual machine.

[[Category:Object-oriented programming languages]]
[[Category:Functional programming languages]]</text></revision></page>
<page><title>C Sharp (programming language)</title><ns>0</ns><id>12</id><revision><id>12</id><text>{{Infobox programming language
| name = C Sharp
| released = 2000
| typing = static
| file_ext = .cs
| influenced_by = {{ubl|[[C++]]|[[Java (programming language)|Java]]}}
}}
'''C#''' is a statically typed, class-based [[programming language]] from [[Microsoft]].

[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>Smalltalk</title><ns>0</ns><id>13</id><revision><id>13</id><text>{{Infobox programming language
| name = Smalltalk
| released = 1972
| typing = dynamic
| file_ext = .st
| influenced_by = {{ubl|[[Lisp (programming language)|Lisp]]}}
}}
'''Smalltalk''' is an object-oriented [[programming language]] in which programs work by sending messages.

[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>Swift (programming language)</title><ns>0</ns><id>14</id><revision><id>14</id><text>{{Infobox programming language
| name = Swift
| released = 2014
| typing = static
| file_ext = .swift
| influenced_by = {{ubl|[[Rust (programming language)|Rust]]|[[Haskell]]}}
}}
'''Swift''' is a statically typed [[programming language]] that Apple made for applications on its devices.

[[Category:Object-oriented programming languages]]
[[Category:Systems programming languages]]</text></revision></page>
<page><title>C (programming language)</title><ns>0</ns><id>15</id><revision><id>15</id><text>{{Infobox programming language
| name = C
| released = 1972
| typing = static
| file_ext = .c
}}
'''C''' is a compiled [[programming language]] that gives direct access to memory. Operating systems, databases, servers and libraries are written in it.

[[Category:Procedural programming languages]]
[[Category:Systems programming languages]]
[[Category:C (programming language)]]</text></revision></page>
<page><title>C++</title><ns>0</ns><id>16</id><revision><id>16</id><text>{{Infobox programming language
| name = C++
| released = 1985
| typing = static
| file_ext = .cpp
| influenced_by = {{ubl|[[C (programming language)|C]]}}
}}
'''C++''' is a compiled [[programming language]] that extends C with classes and templates. It is common in game engines, compilers and fast libraries.

[[Category:Object-oriented programming languages]]
[[Category:Systems programming languages]]</text></revision></page>
<page><title>Rust (programming language)</title><ns>0</ns><id>17</id><revision><id>17</id><text>{{Infobox programming language
| name = Rust
| released = 2012
| typing = static
| file_ext = .rs
| influenced_by = {{ubl|[[C++]]|[[OCaml]]}}
}}
'''Rust''' is a compiled [[programming language]] whose type system checks the use of memory. Programmers choose it for fast command-line tools and libraries.

[[Category:Systems programming languages]]</text></revision></page>
<page><title>Go (programming language)</title><ns>0</ns><id>18</id><revision><id>18</id><text>{{Infobox programming language
| name = Go
| released = 2009
| typing = static
| file_ext = .go
| influenced_by = {{ubl|[[C (programming language)|C]]|[[Pascal (programming language)|Pascal]]}}
}}
'''Go''' is a compiled [[programming language]] from Google with garbage collection and lightweight threads. It is common in servers and command-line tools.

[[Category:Procedural programming languages]]
[[Category:Systems programming languages]]</text></revision></page>
<page><title>Fortran</title><ns>0</ns><id>19</id><revision><id>19</id><text>{{Infobox programming language
| name = Fortran
| released = 1957
| typing = static
| file_ext = .f90
}}
'''Fortran''' is a compiled [[programming language]] made at [[IBM]] for numerical work.

[[Category:Procedural programming languages]]</text></revision></page>
<page><title>Pascal (programming language)</title><ns>0</ns><id>20</id><revision><id>20</id><text>{{Infobox programming language
| name = Pascal
| released = 1970
| typing = static
| file_ext = .pas
}}
'''Pascal''' is a compiled [[programming language]] designed for teaching structured programming.

[[Category:Procedural programming languages]]</text></revision></page>
<page><title>Haskell</title><ns>0</ns><id>21</id><revision><id>21</id><text>{{Infobox programming language
| name = Haskell
| released = 1990
| typing = static
| file_ext = .hs
}}
'''Haskell''' is a purely functional [[programming language]] with lazy evaluation and type classes. Compilers and parsers are often written in it.

[[Category:Functional programming languages]]</text></revision></page>
<page><title>OCaml</title><ns>0</ns><id>22</id><revision><id>22</id><text>{{Infobox programming language
| name = OCaml
| released = 1996
| typing = static
| file_ext = .ml
}}
'''OCaml''' is a functional [[programming language]] with type inference and a module system.

[[Category:Functional programming languages]]
[[Category:Object-oriented programming languages]]</text></revision></page>
<page><title>Erlang (programming language)</title><ns>0</ns><id>23</id><revision><id>23</id><text>{{Infobox programming language
| name = Erlang
| released = 1986
| typing = dynamic
| file_ext = .erl
| influenced_by = {{ubl|[[Prolog]]}}
}}
'''Erlang''' is a functional [[programming language]] whose programs are many small processes that exchange messages.

[[Category:Functional programming languages]]</text></revision></page>
<page><title>Lisp (programming language)</title><ns>0</ns><id>24</id><revision><id>24</id><text>{{Infobox programming language
| name = Lisp
| released = 1960
| typing = dynamic
| file_ext = .lisp
}}
'''Lisp''' is a family of [[programming language]]s whose code is written as nested lists.

[[Category:Functional programming languages]]</text></revision></page>
<page><title>Scheme (programming language)</title><ns>0</ns><id>25</id><revision><id>25</id><text>{{Infobox programming language
| name = Scheme
| released = 1975
| typing = dynamic
| file_ext = .scm
| influenced_by = {{ubl|[[Lisp (programming language)|Lisp]]}}
}}
'''Scheme''' is a small functional [[programming language]] of the Lisp family with lexical scope.

[[Category:Functional programming languages]]</text></revision></page>
<page><title>Clojure</title><ns>0</ns><id>26</id><revision><id>26</id><text>{{Infobox programming language
| name = Clojure
| released = 2007
| typing = dynamic
| file_ext = .clj
| influenced_by = {{ubl|[[Lisp (programming language)|Lisp]]|[[Haskell]]}}
}}
'''Clojure''' is a functional [[programming language]] of the Lisp family that runs on the Java virtual machine.

[[Category:Functional programming languages]]</text></revision></page>
<page><title>Prolog</title><ns>0</ns><id>27</id><revision><id>27</id><text>{{Infobox programming language
| name = Prolog
| released = 1972
| typing = dynamic
| file_ext = .pl
}}
'''Prolog''' is a logic [[programming language]] whose programs are facts and rules.

[[Category:Logic programming languages]]</text></revision></page>
<page><title>Mercury (programming language)</title><ns>0</ns><id>28</id><revision><id>28</id><text>{{Infobox programming language
| name = Mercury
| released = 1995
| typing = static
| file_ext = .m
| influenced_by = {{ubl|[[Prolog]]|[[Haskell]]}}
}}
'''Mercury''' is a logic [[programming language]] with static types and modes.

[[Category:Logic programming languages]]
[[Category:Functional programming languages]]</text></revision></page>
<page><title>HTML</title><ns>0</ns><id>29</id><revision><id>29</id><text>{{Infobox file format
| name = HTML
| extension = .html
}}
'''HTML''' is the [[markup language]] of web pages. Its syntax wraps text in tags.

[[Category:Markup languages]]</text></revision></page>
<page><title>XML</title><ns>0</ns><id>30</id><revision><id>30</id><text>{{Infobox file format
| name = XML
| extension = .xml
}}
'''XML''' is a [[markup language]] whose syntax lets authors define their own tags for documents and data.

[[Category:Markup languages]]
[[Category:Data serialization languages]]</text></revision></page>
<page><title>Markdown</title><ns>0</ns><id>31</id><revision><id>31</id><text>{{Infobox file format
| name = Markdown
| extension = .md
}}
'''Markdown''' is a lightweight [[markup language]] for writing documentation as plain text.

[[Category:Markup languages]]</text></revision></page>
<page><title>AsciiDoc</title><ns>0</ns><id>32</id><revision><id>32</id><text>{{Infobox file format
| name = AsciiDoc
| extension = .adoc
}}
'''AsciiDoc''' is a lightweight [[markup language]] with syntax for books and manuals.

[[Category:Markup languages]]</text></revision></page>
<page><title>JSON</title><ns>0</ns><id>33</id><revision><id>33</id><text>{{Infobox file format
| name = JSON
| extension = .json
}}
'''JSON''' is a data serialization language whose syntax comes from [[JavaScript]] objects.

[[Category:Data serialization languages]]</text></revision></page>
<page><title>YAML</title><ns>0</ns><id>34</id><revision><id>34</id><text>{{Infobox file format
| name = YAML
| extension = .yaml
}}
'''YAML''' is a data serialization language whose syntax nests values by indentation.

[[Category:Data serialization languages]]</text></revision></page>
<page><title>TOML</title><ns>0</ns><id>35</id><revision><id>35</id><text>{{Infobox file format
| name = TOML
| extension = .toml
}}
'''TOML''' is a configuration language whose syntax sets keys and values in tables.

[[Category:Data serialization languages]]</text></revision></page>
<page><title>CSS</title><ns>0</ns><id>36</id><revision><id>36</id><text>{{Infobox file format
| name = CSS
| extension = .css
}}
'''CSS''' is the style sheet language that sets the layout and colours of web pages.

[[Category:Style sheet languages]]</text></revision></page>
<page><title>Sass (style sheet language)</title><ns>0</ns><id>37</id><revision><id>37</id><text>{{Infobox file format
| name = Sass
| extension = .scss
}}
'''Sass''' is a style sheet language whose compiler emits [[CSS]].

[[Category:Style sheet languages]]</text></revision></page>
<page><title>SQL</title><ns>0</ns><id>38</id><revision><id>38</id><text>{{Infobox programming language
| name = SQL
| released = 1974
}}
'''SQL''' is the [[query language]] of relational databases. Its statements read and change tables.

[[Category:Query languages]]</text></revision></page>
<page><title>SPARQL</title><ns>0</ns><id>39</id><revision><id>39</id><text>{{Infobox programming language
| name = SPARQL
| released = 2008
}}
'''SPARQL''' is a [[query language]] for RDF graphs. Its syntax matches patterns of triples.

[[Category:Query languages]]</text></revision></page>
<page><title>XQuery</title><ns>0</ns><id>40</id><revision><id>40</id><text>{{Infobox programming language
| name = XQuery
| released = 2007
}}
'''XQuery''' is a functional [[query language]] for [[XML]] documents.

[[Category:Query languages]]</text></revision></page>
<page><title>GraphQL</title><ns>0</ns><id>41</id><revision><id>41</id><text>{{Infobox programming language
| name = GraphQL
| released = 2015
}}
'''GraphQL''' is a typed [[query language]] for web services.

[[Category:Query languages]]</text></revision></page>
<page><title>Datalog</title><ns>0</ns><id>42</id><revision><id>42</id><text>'''Datalog''' is a logic [[query language]] whose programs are rules without function symbols.

[[Category:Query languages]]
[[Category:Logic programming languages]]</text></revision></page>
<page><title>Django (web framework)</title><ns>0</ns><id>43</id><revision><id>43</id><text>{{Infobox software
| name = Django
| programming_language = [[Python (programming language)|Python]]
}}
'''Django''' is a web framework with an object-relational mapper and an administration site.

[[Category:Software written in Python]]
[[Category:Web frameworks]]</text></revision></page>
<page><title>Flask (web framework)</title><ns>0</ns><id>44</id><revision><id>44</id><text>{{Infobox software
| name = Flask
| programming_language = [[Python (programming language)|Python]]
}}
'''Flask''' is a small web framework that routes requests to functions.

[[Category:Software written in Python]]
[[Category:Web frameworks]]</text></revision></page>
<page><title>NumPy</title><ns>0</ns><id>45</id><revision><id>45</id><text>{{Infobox software
| name = NumPy
| programming_language = [[Python (programming language)|Python]]
}}
'''NumPy''' is a library of arrays and numerical routines.

[[Category:Software written in Python]]</text></revision></page>
<page><title>Mercurial</title><ns>0</ns><id>46</id><revision><id>46</id><text>{{Infobox software
| name = Mercurial
| programming_language = [[Python (programming language)|Python]]
}}
'''Mercurial''' is a distributed version control system.

[[Category:Software written in Python]]</text></revision></page>
<page><title>Blender (software)</title><ns>0</ns><id>47</id><revision><id>47</id><text>{{Infobox software
| name = Blender
| programming_language = [[C (programming language)|C]]
}}
'''Blender''' is an application for 3D modelling and animation.

[[Category:Software written in Python]]
[[Category:Software written in C]]</text></revision></page>
<page><title>Git</title><ns>0</ns><id>48</id><revision><id>48</id><text>{{Infobox software
| name = Git
| programming_language = [[C (programming language)|C]]
}}
'''Git''' is a distributed version control system that records snapshots of files.

[[Category:Software written in C]]</text></revision></page>
<page><title>SQLite</title><ns>0</ns><id>49</id><revision><id>49</id><text>{{Infobox software
| name = SQLite
| programming_language = [[C (programming language)|C]]
}}
'''SQLite''' is a relational database engine that lives inside an application.

[[Category:Software written in C]]
[[Category:Database engines]]</text></revision></page>
<page><title>PostgreSQL</title><ns>0</ns><id>50</id><revision><id>50</id><text>{{Infobox software
| name = PostgreSQL
| programming_language = [[C (programming language)|C]]
}}
'''PostgreSQL''' is a relational database server with transactions and extensions.

[[Category:Software written in C]]
[[Category:Database engines]]</text></revision></page>
<page><title>Redis</title><ns>0</ns><id>51</id><revision><id>51</id><text>{{Infobox software
| name = Redis
| programming_language = [[C (programming language)|C]]
}}
'''Redis''' is a key-value database that keeps its data in memory.

[[Category:Software written in C]]
[[Category:Database engines]]</text></revision></page>
<page><title>Vim (text editor)</title><ns>0</ns><id>52</id><revision><id>52</id><text>{{Infobox software
| name = Vim
| programming_language = [[C (programming language)|C]]
}}
'''Vim''' is a modal text editor for the terminal.

[[Category:Software written in C]]
[[Category:Text editors]]</text></revision></page>
<page><title>GNU Emacs</title><ns>0</ns><id>53</id><revision><id>53</id><text>{{Infobox software
| name = GNU Emacs
| programming_language = [[C (programming language)|C]]
}}
'''GNU Emacs''' is an extensible text editor.

[[Category:Software written in C]]
[[Category:Text editors]]</text></revision></page>
<page><title>Nginx</title><ns>0</ns><id>54</id><revision><id>54</id><text>{{Infobox software
| name = Nginx
| programming_language = [[C (programming language)|C]]
}}
'''Nginx''' is a web server and reverse proxy.

[[Category:Software written in C]]</text></revision></page>
<page><title>Doom (1993 video game)</title><ns>0</ns><id>55</id><revision><id>55</id><text>{{Infobox software
| name = Doom
| programming_language = [[C (programming language)|C]]
}}
'''Doom''' is a first-person shooter game by id Software.

[[Category:Software written in C]]</text></revision></page>
<page><title>GNU Compiler Collection</title><ns>0</ns><id>56</id><revision><id>56</id><text>{{Infobox software
| name = GNU Compiler Collection
| programming_language = [[C (programming language)|C]]
}}
The '''GNU Compiler Collection''' is a set of compilers for many processors.

[[Category:Compilers]]</text></revision></page>
<page><title>Clang</title><ns>0</ns><id>57</id><revision><id>57</id><text>{{Infobox software
| name = Clang
| programming_language = [[C++]]
}}
'''Clang''' is a compiler front end that belongs to the LLVM project.

[[Category:Compilers]]</text></revision></page>
<page><title>Glasgow Haskell Compiler</title><ns>0</ns><id>58</id><revision><id>58</id><text>{{Infobox software
| name = Glasgow Haskell Compiler
| programming_language = [[Haskell]]
}}
The '''Glasgow Haskell Compiler''' is an optimising compiler with an interactive shell.

[[Category:Compilers]]</text></revision></page>
<page><title>CPython</title><ns>0</ns><id>59</id><revision><id>59</id><text>{{Infobox software
| name = CPython
| programming_language = [[C (programming language)|C]]
}}
'''CPython''' is the reference interpreter of Python.

[[Category:Compilers]]
[[Category:Python (programming language)]]
[[Category:Software written in C]]</text></revision></page>
<page><title>Pandoc</title><ns>0</ns><id>60</id><revision><id>60</id><text>{{Infobox software
| name = Pandoc
| programming_language = [[Haskell]]
}}
'''Pandoc''' is a document converter that reads and writes many formats.

[[Category:Markup tools]]</text></revision></page>
<page><title>Sphinx (documentation generator)</title><ns>0</ns><id>61</id><revision><id>61</id><text>{{Infobox software
| name = Sphinx
| programming_language = [[Python (programming language)|Python]]
}}
'''Sphinx''' is a documentation generator that builds manuals and web sites.

[[Category:Markup tools]]
[[Category:Software written in Python]]</text></revision></page>
<page><title>Libxml2</title><ns>0</ns><id>62</id><revision><id>62</id><text>{{Infobox software
| name = Libxml2
| programming_language = [[C (programming language)|C]]
}}
'''Libxml2''' is a library that parses and validates XML.

[[Category:Markup tools]]
[[Category:Software written in C]]</text></revision></page>
<page><title>Guido van Rossum</title><ns>0</ns><id>63</id><revision><id>63</id><text>{{Infobox person
| name = Guido van Rossum
| born = 1956
}}
'''Guido van Rossum''' is a Dutch programmer who created Python.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Dennis Ritchie</title><ns>0</ns><id>64</id><revision><id>64</id><text>{{Infobox person
| name = Dennis Ritchie
| born = 1941
}}
'''Dennis Ritchie''' was an American computer scientist who created C at Bell Labs.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Bjarne Stroustrup</title><ns>0</ns><id>65</id><revision><id>65</id><text>{{Infobox person
| name = Bjarne Stroustrup
| born = 1950
}}
'''Bjarne Stroustrup''' is a Danish computer scientist who created C++.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Grace Hopper</title><ns>0</ns><id>66</id><revision><id>66</id><text>{{Infobox person
| name = Grace Hopper
| born = 1906
}}
'''Grace Hopper''' was an American computer scientist and naval officer who built early compilers.

[[Category:Programming language designers]]</text></revision></page>
<page><title>John Backus</title><ns>0</ns><id>67</id><revision><id>67</id><text>{{Infobox person
| name = John Backus
| born = 1924
}}
'''John Backus''' was an American computer scientist who led the Fortran team.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Niklaus Wirth</title><ns>0</ns><id>68</id><revision><id>68</id><text>{{Infobox person
| name = Niklaus Wirth
| born = 1934
}}
'''Niklaus Wirth''' was a Swiss computer scientist who designed Pascal.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Yukihiro Matsumoto</title><ns>0</ns><id>69</id><revision><id>69</id><text>{{Infobox person
| name = Yukihiro Matsumoto
| born = 1965
}}
'''Yukihiro Matsumoto''' is a Japanese programmer who created Ruby.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Barbara Liskov</title><ns>0</ns><id>70</id><revision><id>70</id><text>{{Infobox person
| name = Barbara Liskov
| born = 1939
}}
'''Barbara Liskov''' is an American computer scientist known for work on data abstraction.

[[Category:Programming language designers]]</text></revision></page>
<page><title>Type system</title><ns>0</ns><id>71</id><revision><id>71</id><text>A '''type system''' is a set of rules that gives a type to each expression.

[[Category:Programming language concepts]]</text></revision></page>
<page><title>Garbage collection (computer science)</title><ns>0</ns><id>72</id><revision><id>72</id><text>'''Garbage collection''' is a technique that frees memory which a program can no longer reach.

[[Category:Programming language concepts]]</text></revision></page>
<page><title>Recursion (computer science)</title><ns>0</ns><id>73</id><revision><id>73</id><text>'''Recursion''' is a technique in which a function calls itself.

[[Category:Programming language concepts]]</text></revision></page>
<page><title>Closure (computer programming)</title><ns>0</ns><id>74</id><revision><id>74</id><text>A '''closure''' is a function together with the variables that it captured.

[[Category:Programming language concepts]]</text></revision></page>
<page><title>Lazy evaluation</title><ns>0</ns><id>75</id><revision><id>75</id><text>'''Lazy evaluation''' is a strategy that puts off computing a value until it is needed.

[[Category:Programming language concepts]]</text></revision></page>
<page><title>Pattern matching</title><ns>0</ns><id>76</id><revision><id>76</id><text>'''Pattern matching''' is a technique that takes a value apart by its shape.

[[Category:Programming language concepts]]</text></revision></page>
<page><title>Compiler</title><ns>0</ns><id>77</id><revision><id>77</id><text>A '''compiler''' is a program that translates source code, often into machine code.

[[Category:Compilers]]</text></revision></page>
<page><title>Text editor</title><ns>0</ns><id>78</id><revision><id>78</id><text>A '''text editor''' is a program for changing plain text and code, in a window or a terminal.

[[Category:Text editors]]</text></revision></page>
<page><title>Web framework</title><ns>0</ns><id>79</id><revision><id>79</id><text>A '''web framework''' is a library that routes requests and renders pages for web applications.

[[Category:Web frameworks]]</text></revision></page>
<page><title>Database</title><ns>0</ns><id>80</id><revision><id>80</id><text>A '''database''' is an organised store of data, such as tables or keys, with an engine that answers queries.

[[Category:Database engines]]</text></revision></page>
<page><title>Relational database</title><ns>0</ns><id>81</id><revision><id>81</id><text>A '''relational database''' is a [[database]] whose engine keeps data in tables and answers SQL queries.

[[Category:Database engines]]</text></revision></page>
<page><title>Microsoft</title><ns>0</ns><id>82</id><revision><id>82</id><text>{{Infobox company
| name = Microsoft
}}
'''Microsoft''' is an American software company.

[[Category:Software companies]]</text></revision></page>
<page><title>IBM</title><ns>0</ns><id>83</id><revision><id>83</id><text>{{Infobox company
| name = IBM
}}
'''IBM''' is an American technology company.

[[Category:Software companies]]</text></revision></page>
<page><title>JetBrains</title><ns>0</ns><id>84</id><revision><id>84</id><text>{{Infobox company
| name = JetBrains
}}
'''JetBrains''' is a software company that makes tools for programmers.

[[Category:Software companies]]</text></revision></page>
<page><title>Python (genus)</title><ns>0</ns><id>85</id><revision><id>85</id><text>'''Python''' is a genus of large snakes that live in Africa and Asia and kill by constriction.

[[Category:Animals]]</text></revision></page>
<page><title>Swift (bird)</title><ns>0</ns><id>86</id><revision><id>86</id><text>The '''Swift''' is a bird that spends most of its life in flight.

[[Category:Animals]]</text></revision></page>
<page><title>Java</title><ns>0</ns><id>87</id><revision><id>87</id><text>'''Java''' is a volcanic island of Indonesia.

[[Category:Places]]</text></revision></page>
<page><title>Mercury (planet)</title><ns>0</ns><id>88</id><revision><id>88</id><text>'''Mercury''' is the planet nearest to the Sun.

[[Category:Places]]</text></revision></page>
<page><title>Ruby</title><ns>0</ns><id>89</id><revision><id>89</id><text>A '''ruby''' is a red gemstone of the mineral corundum.

[[Category:Materials]]</text></revision></page>
<page><title>Rust</title><ns>0</ns><id>90</id><revision><id>90</id><text>'''Rust''' is an iron oxide that forms on iron in moist air.

[[Category:Materials]]</text></revision></page>
<page><title>Go (game)</title><ns>0</ns><id>91</id><revision><id>91</id><text>'''Go''' is a board game played with black and white stones.

[[Category:Board games]]</text></revision></page>
<page><title>Python</title><ns>0</ns><id>92</id><revision><id>92</id><text>'''Python''' may mean:
* [[Python (programming language)]]
* [[Python (genus)]]
{{disambiguation}}</text></revision></page>
<page><title>List of programming languages</title><ns>0</ns><id>93</id><revision><id>93</id><text>Languages by how they are usually run.
== Compiled languages ==
* [[Java (programming language)|Java]]
* [[Kotlin (programming language)|Kotlin]]
* [[Scala (programming language)|Scala]]
* [[C Sharp (programming language)|C Sharp]]
* [[Smalltalk]]
* [[Swift (programming language)|Swift]]
* [[C (programming language)|C]]
* [[C++]]
* [[Rust (programming language)|Rust]]
* [[Go (programming language)|Go]]
* [[Fortran]]
* [[Pascal (programming language)|Pascal]]
* [[Haskell]]
* [[OCaml]]
* [[Erlang (programming language)|Erlang]]
* [[Lisp (programming language)|Lisp]]
* [[Scheme (programming language)|Scheme]]
* [[Clojure]]
* [[Prolog]]
* [[Mercury (programming language)|Mercury]]
== Scripting languages ==
* [[Python (programming language)|Python]]
* [[Ruby (programming language)|Ruby]]
* [[Perl]]
* [[PHP]]
* [[JavaScript]]
* [[TypeScript]]
* [[Lua (programming language)|Lua]]
* [[AWK]]
== See also ==
* [[Compiler]]

[[Category:Programming languages]]</text></revision></page>
<page><title>List of document and data languages</title><ns>0</ns><id>94</id><revision><id>94</id><text>{| class="wikitable"
! Language !! Extension
|-
| [[HTML]] || .html
|-
| [[XML]] || .xml
|-
| [[Markdown]] || .md
|-
| [[AsciiDoc]] || .adoc
|-
| [[JSON]] || .json
|-
| [[YAML]] || .yaml
|-
| [[TOML]] || .toml
|-
| [[CSS]] || .css
|}

[[Category:Computer languages]]</text></revision></page>
<page><title>Golang</title><ns>0</ns><id>95</id><revision><id>95</id><text>#REDIRECT [[Go (programming language)]]</text></revision></page>
<page><title>ECMAScript</title><ns>0</ns><id>96</id><revision><id>96</id><text>#REDIRECT [[JavaScript]]</text></revision></page>
<page><title>JS</title><ns>0</ns><id>97</id><revision><id>97</id><text>#REDIRECT [[JavaScript]]</text></revision></page>
<page><title>Structured Query Language</title><ns>0</ns><id>98</id><revision><id>98</id><text>#REDIRECT [[SQL]]</text></revision></page>
<page><title>Cascading Style Sheets</title><ns>0</ns><id>99</id><revision><id>99</id><text>#REDIRECT [[CSS]]</text></revision></page>
<page><title>Extensible Markup Language</title><ns>0</ns><id>100</id><revision><id>100</id><text>#REDIRECT [[XML]]</text></revision></page>
<page><title>Postgres</title><ns>0</ns><id>101</id><revision><id>101</id><text>#REDIRECT [[PostgreSQL]]</text></revision></page>
<page><title>SCSS</title><ns>0</ns><id>102</id><revision><id>102</id><text>#REDIRECT [[Sass (style sheet language)]]</text></revision></page>
<page><title>Category:Computer languages</title><ns>14</ns><id>103</id><revision><id>103</id><text></text></revision></page>
<page><title>Category:Programming languages</title><ns>14</ns><id>104</id><revision><id>104</id><text>[[Category:Computer languages]]</text></revision></page>
<page><title>Category:Markup languages</title><ns>14</ns><id>105</id><revision><id>105</id><text>[[Category:Computer languages]]</text></revision></page>
<page><title>Category:Query languages</title><ns>14</ns><id>106</id><revision><id>106</id><text>[[Category:Computer languages]]</text></revision></page>
<page><title>Category:Data serialization languages</title><ns>14</ns><id>107</id><revision><id>107</id><text>[[Category:Computer languages]]</text></revision></page>
<page><title>Category:Style sheet languages</title><ns>14</ns><id>108</id><revision><id>108</id><text>[[Category:Computer languages]]</text></revision></page>
<page><title>Category:Object-oriented programming languages</title><ns>14</ns><id>109</id><revision><id>109</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Functional programming languages</title><ns>14</ns><id>110</id><revision><id>110</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Procedural programming languages</title><ns>14</ns><id>111</id><revision><id>111</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Scripting languages</title><ns>14</ns><id>112</id><revision><id>112</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Logic programming languages</title><ns>14</ns><id>113</id><revision><id>113</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Systems programming languages</title><ns>14</ns><id>114</id><revision><id>114</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Python (programming language)</title><ns>14</ns><id>115</id><revision><id>115</id><text>{{Cat main|Python (programming language)}}
[[Category:Object-oriented programming languages]]
[[Category:Scripting languages]]</text></revision></page>
<page><title>Category:C (programming language)</title><ns>14</ns><id>116</id><revision><id>116</id><text>{{Cat main|C (programming language)}}
[[Category:Procedural programming languages]]
[[Category:Systems programming languages]]</text></revision></page>
<page><title>Category:Software written in Python</title><ns>14</ns><id>117</id><revision><id>117</id><text>[[Category:Python (programming language)]]</text></revision></page>
<page><title>Category:Software written in C</title><ns>14</ns><id>118</id><revision><id>118</id><text>[[Category:C (programming language)]]</text></revision></page>
<page><title>Category:Programming language concepts</title><ns>14</ns><id>119</id><revision><id>119</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Programming language designers</title><ns>14</ns><id>120</id><revision><id>120</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Compilers</title><ns>14</ns><id>121</id><revision><id>121</id><text>[[Category:Programming languages]]</text></revision></page>
<page><title>Category:Markup tools</title><ns>14</ns><id>122</id><revision><id>122</id><text>[[Category:Markup languages]]</text></revision></page>
<page><title>Category:Database engines</title><ns>14</ns><id>123</id><revision><id>123</id><text>[[Category:Query languages]]</text></revision></page>
</mediawiki>
